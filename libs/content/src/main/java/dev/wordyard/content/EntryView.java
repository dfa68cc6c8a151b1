package dev.wordyard.content;

import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.engine.words.Answers;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.ListLanguage;
import dev.wordyard.engine.words.Word;
import java.util.Optional;

/**
 * An entry as the API shows it.
 *
 * @param answer absent when the whole term is played, and would be if the entry were sent back without it
 */
public record EntryView(String term, Optional<String> answer, String definition, Optional<String> picture)
        implements JsonRecord {
    public static EntryView of(Entry entry) {
        Word word = entry.term();
        String term = word.display();
        Optional<ListLanguage> language = word.rules().language();
        boolean whole = word.answer().equals(term)
                && (language.isEmpty() || Answers.of(term, language).equals(term));
        return new EntryView(
                term, whole ? Optional.empty() : Optional.of(word.answer()), entry.definition(), word.picture());
    }
}
