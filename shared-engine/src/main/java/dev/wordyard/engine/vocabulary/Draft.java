package dev.wordyard.engine.vocabulary;

import dev.wordyard.engine.words.Word;

/**
 * One way to word a clue, before its giveaways are hidden.
 *
 * @param isSentence whether it opens with a sentence that has a blank for the term, and not with a definition
 * @param merit what its place in the text is worth, on the scale of a cue's strength
 * @param phrase the mention of the term that it was written from
 * @param cue the strength of the cue at that mention, or 0
 */
record Draft(Word term, String text, boolean isSentence, double merit, Phrase phrase, double cue) {
    /** Of two clues that say enough, the shorter is better. */
    static final double SECOND_SENTENCE = -0.6;

    private static final int FEWEST_AROUND_A_BLANK = 7;
    private static final int FEWEST_IN_A_DEFINITION = 4;
    private static final double OUTRIGHT_CUE = 5.2;

    Draft reworded(String newText, double change) {
        return new Draft(term, newText, isSentence, merit + change, phrase, cue);
    }

    Draft followedBy(String sentence) {
        return reworded(text + (isSentence ? " " : ". ") + sentence, SECOND_SENTENCE);
    }

    /** Three words can define, as "группа сходных клеток" does, where the text says outright that they do. */
    boolean isLongEnough() {
        int inADefinition = cue >= OUTRIGHT_CUE ? FEWEST_IN_A_DEFINITION - 1 : FEWEST_IN_A_DEFINITION;
        return ClueText.wordCount(text) >= (isSentence ? FEWEST_AROUND_A_BLANK : inADefinition);
    }
}
