package dev.wordyard.engine.solver;

import org.jspecify.annotations.Nullable;

/**
 * A state of the game, with what a weighted search has learned of its <em>cost</em>: each word's weight times the
 * guesses played when it is the answer, plus the cost of a loss if they do not find it.
 */
final class WeightedPosition {
    /** The cost until a strategy is found. Sums of it do not overflow. */
    static final long UNKNOWN = Long.MAX_VALUE / 4;

    /** Its words are ascending, so the first is the heaviest. */
    final Position state;

    final long weight;
    final long heaviest;

    /** No strategy costs less. */
    long floor;
    /** The cost of the best strategy found, which opens with {@link #guess}. */
    long cost = UNKNOWN;
    /** The weight of the words that this strategy does not find in time. */
    long lost;

    @Nullable
    Spelling guess;

    /** The guess of least waste, once it has been looked for. */
    @Nullable
    Spelling promising;

    WeightedPosition(Position state, Odds odds) {
        this.state = state;
        this.weight = odds.weightOf(state.words);
        this.heaviest = odds.weights[state.words[0]];
        this.floor = perfectCost();
    }

    /** The cost if the heaviest word is guessed and tells all the others apart. */
    long perfectCost() {
        return 2 * weight - heaviest;
    }

    boolean isSettled() {
        return floor >= cost;
    }

    void offer(Spelling opening, long itsCost, long itsLost) {
        if (itsCost < cost) {
            guess = opening;
            cost = itsCost;
            lost = itsLost;
            floor = Math.min(floor, itsCost);
        }
    }

    void raiseFloor(long least) {
        floor = Math.min(Math.max(floor, least), cost);
    }
}
