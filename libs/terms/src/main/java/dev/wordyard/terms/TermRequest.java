package dev.wordyard.terms;

import dev.wordyard.engine.hangman.Level;
import dev.wordyard.engine.vocabulary.Difficulty;
import dev.wordyard.engine.vocabulary.Term;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** How many terms are wanted and, for a game, at what level. */
record TermRequest(int count, Optional<Level> level) {
    private static final int PERCENT = 100;
    private static final int TOLERATED_POINTS = 20;

    /** Whether a mixed game was wanted, and some difficulty is more than 20 points off its share of these terms. */
    boolean isBadlyMixed(List<Term> terms) {
        return level.equals(Optional.of(Level.MIXED))
                && Stream.of(Difficulty.values()).anyMatch(each -> isOffItsShare(each, terms));
    }

    private static boolean isOffItsShare(Difficulty difficulty, List<Term> terms) {
        long rated =
                terms.stream().filter(term -> term.difficulty() == difficulty).count();
        long target = Level.MIXED.share(difficulty, PERCENT);
        return Math.abs(PERCENT * rated - target * terms.size()) > (long) TOLERATED_POINTS * terms.size();
    }
}
