package dev.wordyard.engine.solver;

import dev.wordyard.engine.wordle.Row;
import java.util.List;

/** What came of asking for a game's review. */
public sealed interface Review {
    /** A verdict on each turn, in the order of play. */
    record Judged(List<Verdict> turns) implements Review {}

    /** No game can have had these rows, given by their ascending indexes. */
    record Contradictory(List<Integer> conflictingRows) implements Review {}

    /** The rows agree with each other, but no word of the bank fits them. */
    record NoWordFits() implements Review {}

    /**
     * One turn, judged.
     *
     * @param played the best strategy found that opens with the player's guess
     * @param skill from 0 to 99: how little the guess gave away against the best one
     * @param luck from 0 to 99: the share of the possible answers that would have left more words
     */
    record Verdict(
            Row row,
            int candidatesBefore,
            int candidatesAfter,
            BestGuess best,
            BestGuess played,
            int skill,
            int luck) {}
}
