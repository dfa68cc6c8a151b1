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
    private static final double MOST_NOISE = LayoutScore.PER_CROSSING / 2;

    private final Canvas canvas;
    private final int size;
    private final StepCounter counter;
    private final SeededRandom random;

    private Spot best = Spot.NOWHERE;
    private double bestScore;

    SpotFinder(Canvas canvas, int size, StepCounter counter, SeededRandom random) {
        this.canvas = canvas;
        this.size = size;
        this.counter = counter;
        this.random = random;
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
        bestScore = Double.NEGATIVE_INFINITY;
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
                    consider(word, new Spot(axis, lane, firstStart + Long.numberOfTrailingZeros(starts)), bounds);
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
        long crossable = filled & ~canvas.covered(axis, lane);
        long usable = clear | crossable;
        if (!mayLieApart && (crossable & (Long.rotateLeft(usable, 1) | Long.rotateRight(usable, 1))) == 0) {
            counter.spend(1);
            return 0; // Every letter that could be crossed is hemmed in.
        }
        long legal = ~Long.rotateLeft(filled, 1) & ~Long.rotateRight(filled, spelling.length);
        long crossing = mayLieApart ? -1 : 0;
        for (int place = 0; place < spelling.length; place++) {
            long matching = canvas.filledWith(spelling[place], axis, lane) & crossable;
            legal &= Long.rotateRight(clear | matching, place);
            crossing |= Long.rotateRight(matching, place);
        }
        counter.spend(spelling.length);
        return legal & crossing;
    }

    private void consider(int word, Spot spot, Bounds bounds) {
        counter.spend(1);
        double score = LayoutScore.ofAdding(canvas, word, spot, bounds) + MOST_NOISE * random.nextDouble();
        if (score > bestScore) {
            bestScore = score;
            best = spot;
        }
    }
}
