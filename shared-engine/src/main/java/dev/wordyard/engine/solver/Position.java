package dev.wordyard.engine.solver;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A state of the game, with what a search has learned of its <em>cost</em>: the fewest further guesses, summed over its
 * words. Positions are equal when their states are.
 */
final class Position {
    /** The cost when no strategy always finishes in time. Two such costs can be added without overflow. */
    static final int IMPOSSIBLE = Integer.MAX_VALUE / 2;

    /** The candidates that are left, ascending. */
    final int[] words;

    final int rowsLeft;
    /** As {@link HardModeConstraints} writes them. */
    final int hints;

    /** No strategy costs less. */
    int floor;
    /** The cost of the best strategy found, which opens with {@link #bestGuess}. */
    int bestCost = IMPOSSIBLE;

    @Nullable
    Spelling bestGuess;

    /** Whether {@link #floor} already allows for how well the best guess splits the words. */
    boolean surveyed;

    Position(int[] words, int rowsLeft, int hints) {
        this.words = words;
        // Each useful guess rules out a word, so further rows make no difference. One is spare for a useless guess.
        this.rowsLeft = Math.min(rowsLeft, words.length + 1);
        this.hints = hints;
        this.floor = perfectCost();
    }

    int size() {
        return words.length;
    }

    /** The cost if a guess wins for one word and tells all the others apart. */
    int perfectCost() {
        return 2 * size() - 1;
    }

    boolean isSettled() {
        return floor >= bestCost;
    }

    void raiseFloor(int cost) {
        floor = Math.min(Math.max(floor, cost), bestCost);
    }

    void offer(Spelling guess, int cost) {
        if (cost < bestCost) {
            bestCost = cost;
            bestGuess = guess;
            floor = Math.min(floor, cost);
        }
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Position position
                && rowsLeft == position.rowsLeft
                && hints == position.hints
                && Arrays.equals(words, position.words);
    }

    @Override
    public int hashCode() {
        int hash = hints * 64 + rowsLeft;
        for (int word : words) {
            hash = hash * 0x01000193 + word;
        }
        return hash;
    }
}
