package dev.wordyard.content;

import dev.wordyard.engine.words.SpellingRules;
import dev.wordyard.engine.words.Word;

/** A word as it is stored: its term and, where less than that is played, a tab and its answer. No term has a tab. */
public final class WordForm {
    private WordForm() {}

    public static String write(Word word) {
        return word.answer().equals(word.display()) ? word.display() : word.display() + "\t" + word.answer();
    }

    public static Word read(String stored, SpellingRules rules) {
        int tab = stored.indexOf('\t');
        return tab < 0 ? Word.of(stored, rules) : Word.of(stored.substring(0, tab), stored.substring(tab + 1), rules);
    }
}
