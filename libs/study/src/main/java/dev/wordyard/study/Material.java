package dev.wordyard.study;

import dev.wordyard.content.SourceId;
import dev.wordyard.engine.vocabulary.Term;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.Word;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A list, a document or a category as it is studied.
 *
 * @param revision changes whenever its terms do
 * @param terms each once, in the order in which new ones are met
 */
record Material(SourceId source, String name, Language language, int revision, List<Term> terms) {
    Material {
        Set<Word> seen = new HashSet<>();
        terms = terms.stream().filter(term -> seen.add(term.entry().term())).toList();
    }

    boolean has(Word word) {
        return terms.stream().anyMatch(term -> term.entry().term().equals(word));
    }
}
