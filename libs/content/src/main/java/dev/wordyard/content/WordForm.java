package dev.wordyard.content;

import dev.wordyard.engine.words.SpellingRules;
import dev.wordyard.engine.words.Word;
import java.util.Optional;

/**
 * A word as it is stored: its term, then a tab and its answer, then a tab and its picture. It ends where the rest would
 * add nothing. No term has a tab.
 */
public final class WordForm {
    private WordForm() {}

    public static String write(Word word) {
        boolean whole = word.answer().equals(word.display()) && word.picture().isEmpty();
        return whole
                ? word.display()
                : word.display() + "\t" + word.answer()
                        + word.picture().map(id -> "\t" + id).orElse("");
    }

    public static Word read(String stored, SpellingRules rules) {
        String[] parts = stored.split("\t", -1);
        Word word = parts.length == 1 ? Word.of(stored, rules) : Word.of(parts[0], parts[1], rules);
        return parts.length > 2 ? word.withPicture(Optional.of(parts[2])) : word;
    }
}
