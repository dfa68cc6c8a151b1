package dev.wordyard.content;

import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.SpellingRules;
import dev.wordyard.engine.words.Word;
import java.util.List;

/** An entry of a list or a category as it is stored: {@code ["ebb", "The sea going out"]}. */
final class EntryForm {
    private EntryForm() {}

    static List<List<String>> write(List<Entry> entries) {
        return entries.stream()
                .map(entry -> List.of(WordForm.write(entry.term()), entry.definition()))
                .toList();
    }

    static List<Entry> read(List<List<String>> stored, SpellingRules rules) {
        return stored.stream()
                .map(pair -> new Entry(WordForm.read(pair.get(0), rules), Word.tidy(pair.get(1))))
                .toList();
    }
}
