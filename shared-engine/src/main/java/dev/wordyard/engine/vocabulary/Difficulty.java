package dev.wordyard.engine.vocabulary;

import dev.wordyard.engine.words.Word;

/** How hard a term is to recall and spell. */
public enum Difficulty {
    EASY,
    MEDIUM,
    HARD;

    private static final int LONGEST_EASY = 7;
    private static final int LONGEST_MEDIUM = 13;

    /** Rates a term by its spelling alone. */
    public static Difficulty of(Word term) {
        if (term.length() <= LONGEST_EASY) {
            return EASY;
        }
        return term.length() <= LONGEST_MEDIUM ? MEDIUM : HARD;
    }
}
