package dev.wordyard.engine.crossword;

import static dev.wordyard.engine.crossword.Spot.ACROSS;
import static dev.wordyard.engine.crossword.Spot.DOWN;
import static dev.wordyard.engine.crossword.Spot.otherAxis;

import dev.wordyard.engine.game.SeededRandom;

/**
 * Finds a good legal spot for a word: many crossings, little growth, and some chance. The crossing rules live in
 * {@link #legalStarts}, which tests every start in a lane at once.
 */
final class SpotFinder {
    private final Canvas canvas;
    private final int size;
    private final SeededRandom random;
    private long steps;

    private Spot best = Spot.NOWHERE;
    private double bestMerit;

    SpotFinder(Canvas canvas, int size, SeededRandom random) {
        this.canvas = canvas;
        this.size = size;
        this.random = random;
    }

    /** How many times a letter has been tried against a lane. */
    long steps() {
        return steps;
    }

    /** A spot that crosses a placed word, or {@link Spot#NOWHERE}. */
    Spot crossing(int word, Bounds bounds) {
        return find(word, bounds, false);
    }

    /** A spot that may also lie apart from every word, or {@link Spot#NOWHERE}. */
    Spot anywhere(int word, Bounds bounds) {
        return find(word, bounds, true);
    }

    private Spot find(int word, Bounds bounds, boolean mayLieApart) {
        best = Spot.NOWHERE;
        bestMerit = Double.NEGATIVE_INFINITY;
        int[] spelling = canvas.spelling(word);
        int reach = mayLieApart ? 2 : 0;
        for (int axis = ACROSS; axis <= DOWN; axis++) {
            int cross = otherAxis(axis);
            int firstStart = Math.max(bounds.first(cross) - spelling.length + 1 - reach, bounds.last(cross) + 1 - size);
            int lastStart = Math.min(bounds.last(cross) + reach, bounds.first(cross) + size - spelling.length);
            long inBox = Long.rotateLeft((2L << (lastStart - firstStart)) - 1, firstStart);
            int firstLane = Math.max(bounds.first(axis) - reach, bounds.last(axis) + 1 - size);
            int lastLane = Math.min(bounds.last(axis) + reach, bounds.first(axis) + size - 1);
            for (int lane = firstLane; lane <= lastLane; lane++) {
                long starts = Long.rotateRight(inBox & legalStarts(spelling, axis, lane, mayLieApart), firstStart);
                for (; starts != 0; starts &= starts - 1) {
                    consider(axis, lane, firstStart + Long.numberOfTrailingZeros(starts), spelling.length, bounds);
                }
            }
        }
        return best;
    }

    /**
     * The cells of a lane at which the word may start. The cells before and after it must be empty, and each letter
     * must either fall on an empty cell with no neighbour on its two sides, or match a letter of a crossing word.
     */
    private long legalStarts(int[] spelling, int axis, int lane, boolean mayLieApart) {
        long filled = canvas.filled(axis, lane);
        long clear = ~(filled | canvas.filled(axis, lane - 1) | canvas.filled(axis, lane + 1));
        long crossable = ~canvas.covered(axis, lane);
        long legal = ~Long.rotateLeft(filled, 1) & ~Long.rotateRight(filled, spelling.length);
        long crossing = mayLieApart ? -1 : 0;
        for (int place = 0; place < spelling.length; place++) {
            long matching = canvas.filledWith(spelling[place], axis, lane) & crossable;
            legal &= Long.rotateRight(clear | matching, place);
            crossing |= Long.rotateRight(matching, place);
        }
        steps += spelling.length;
        return legal & crossing;
    }

    private void consider(int axis, int lane, int start, int length, Bounds bounds) {
        int crossings = Long.bitCount(Long.rotateRight(canvas.filled(axis, lane), start) & ((1L << length) - 1));
        int boxCost = Bounds.cost(
                bounds.lanesWith(axis, lane, lane), bounds.lanesWith(otherAxis(axis), start, start + length - 1));
        double merit = Tune.CROSS * crossings - Tune.AREA * boxCost + Tune.NOISE * random.nextDouble();
        steps++;
        if (merit > bestMerit) {
            bestMerit = merit;
            best = new Spot(axis, lane, start);
        }
    }
}
