package dev.wordyard.engine.vocabulary;

import dev.wordyard.engine.vocabulary.Clues.Clue;
import dev.wordyard.engine.vocabulary.Wording.Rule;

/** What {@link ClueEvidence} asks about a clue. */
record ClueFeatures(Clue clue, Candidate candidate, double termScore, DocumentIndex index) {
    /** A cue this weak only shows that a phrase is the subject or the end of its clause. */
    private static final double WEAK_CUE = 2.1;

    CandidateFeatures term() {
        return CandidateFeatures.of(candidate, index);
    }

    String text() {
        return clue.entry().definition();
    }

    boolean has(Rule rule) {
        return index.grammar().wording().matches(rule, text());
    }

    boolean blankIs(Rule rule) {
        return !clue.defines() && has(rule);
    }

    boolean isFirstUse() {
        return clue.phrase().equals(candidate.firstUse());
    }

    boolean isInPassing() {
        return !clue.defines()
                && clue.cue() < WEAK_CUE
                && clue.phrase().emphasis() == Token.Emphasis.NONE
                && !has(Rule.BLANK_IS_EXPLAINED);
    }

    boolean definesAnother() {
        return index.strongestCueIn(clue.phrase().sentence()) > Math.max(clue.cue(), WEAK_CUE);
    }

    boolean isBareName() {
        // A label such as "Sales Tests: …" has capitals, but is no name.
        return term().isBareName()
                && !(clue.phrase().opensSentence() && clue.phrase().wordAfter().equals(":"));
    }

    boolean isNamed() {
        return term().isEver(MentionContext.NAMED);
    }

    boolean isUnnamedQuality() {
        return term().isQuality() && !isNamed();
    }

    double wording() {
        return clue.merit() - clue.draft().merit();
    }

    int facts() {
        return ClueScore.facts(text(), clue.entry().term(), index.grammar());
    }

    boolean needsContext() {
        return ClueText.leansOnContext(text()) || has(Rule.REFERS_BACK);
    }
}
