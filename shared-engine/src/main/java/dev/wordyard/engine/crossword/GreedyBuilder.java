package dev.wordyard.engine.crossword;

import dev.wordyard.engine.game.SeededRandom;
import java.util.Arrays;

/** Adds words to a canvas greedily, the longer ones first as a rule. */
final class GreedyBuilder {
    private static final long URGENCY_PER_LETTER = 16;
    private static final int MOST_NOISE = 96;

    private final Canvas canvas;
    private final SpotFinder finder;
    private final int wanted;
    private final SeededRandom random;
    private final long[] queue;

    /** Chooses among the canvas's first so many words, until it holds the number wanted. */
    GreedyBuilder(Canvas canvas, SpotFinder finder, int words, int wanted, SeededRandom random) {
        this.canvas = canvas;
        this.finder = finder;
        this.wanted = wanted;
        this.random = random;
        this.queue = new long[words];
    }

    /** Crosses waiting words with placed ones until no more will go in. */
    void grow() {
        int waiting = lineUp();
        if (canvas.placedCount() == 0) {
            canvas.place((int) queue[--waiting], new Spot(random.nextInt(2), 0, 0));
        }
        Bounds bounds = canvas.bounds();
        for (int before = -1; before != waiting; ) {
            before = waiting;
            for (int rank = waiting - 1; rank >= 0 && canvas.placedCount() < wanted; rank--) {
                int word = (int) queue[rank];
                if (placeAt(word, finder.crossing(word, bounds), bounds)) {
                    System.arraycopy(queue, rank + 1, queue, rank, --waiting - rank);
                }
            }
        }
    }

    /** Puts words that cross nothing apart from the rest, where there is room. Later words may cross them. */
    void addUnconnected() {
        for (int rank = lineUp() - 1; rank >= 0 && canvas.placedCount() < wanted; rank--) {
            int word = (int) queue[rank];
            Bounds bounds = canvas.bounds();
            if (!placeAt(word, finder.crossing(word, bounds), bounds)) {
                placeAt(word, finder.anywhere(word, bounds), bounds);
            }
        }
    }

    private boolean placeAt(int word, Spot spot, Bounds bounds) {
        if (spot.exists()) {
            canvas.place(word, spot);
            bounds.include(spot, canvas.spelling(word).length);
        }
        return spot.exists();
    }

    /** Queues the waiting words, the most urgent last, each as its urgency above its index. */
    private int lineUp() {
        int waiting = 0;
        for (int word = 0; word < queue.length; word++) {
            if (!canvas.holds(word)) {
                long urgency = canvas.spelling(word).length * URGENCY_PER_LETTER + random.nextInt(MOST_NOISE);
                queue[waiting++] = urgency << Integer.SIZE | word;
            }
        }
        Arrays.sort(queue, 0, waiting);
        return waiting;
    }
}
