package dev.wordyard.engine.vocabulary;

import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.Word;

/** How hard a term is to recall and spell. */
public enum Difficulty {
    EASY,
    MEDIUM,
    HARD;

    /** An unfamiliar word is as hard as a common one with this many more letters. */
    private static final double RARITY_IN_LETTERS = 5;
    // These part textbook terms roughly 30/50/20.
    private static final double HARDEST_EASY = 13;
    private static final double HARDEST_MEDIUM = 21.5;

    /** Rates a term by its length and by how rare its rarest word is. */
    public static Difficulty of(Word term) {
        Grammar grammar = Grammars.of(Language.ofScript(term.answer()));
        double commonness = 1;
        for (String word : Token.fold(term.answer()).split("[ -]", -1)) {
            commonness = Math.min(commonness, grammar.commonness(word));
        }
        double effort = term.length() + RARITY_IN_LETTERS * (1 - commonness);
        if (effort <= HARDEST_EASY) {
            return EASY;
        }
        return effort <= HARDEST_MEDIUM ? MEDIUM : HARD;
    }
}
