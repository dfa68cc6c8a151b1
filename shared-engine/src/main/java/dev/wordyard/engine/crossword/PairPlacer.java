package dev.wordyard.engine.crossword;

import dev.wordyard.engine.game.SeededRandom;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Adds two words at once, which cross in a corner between two placed ones. Either alone would touch a neighbour, so no
 * word-by-word search finds these layouts. They are often the only way to join short words, or to fill a tight board.
 */
final class PairPlacer {
    private final Canvas canvas;
    private final SpotFinder finder;
    private final int size;
    private final StepCounter counter;
    private final SeededRandom random;

    PairPlacer(Canvas canvas, SpotFinder finder, int size, StepCounter counter, SeededRandom random) {
        this.canvas = canvas;
        this.finder = finder;
        this.size = size;
        this.counter = counter;
        this.random = random;
    }

    /** False when no two waiting words fit any corner. */
    boolean placeAny() {
        List<Integer> waiting = random.shuffled(IntStream.range(0, canvas.wordCount())
                .filter(word -> !canvas.holds(word))
                .boxed()
                .toList());
        Bounds bounds = canvas.bounds();
        int rows = bounds.lanes(Spot.ACROSS);
        int firstCol = bounds.first(Spot.DOWN);
        int offset = random.nextInt(rows);
        counter.spend(10L * canvas.wordCount());
        for (int turn = 0; turn < rows; turn++) {
            int row = bounds.first(Spot.ACROSS) + (turn + offset) % rows;
            for (long corners = Long.rotateRight(cornersIn(row), firstCol); corners != 0; corners &= corners - 1) {
                if (placeAt(row, firstCol + Long.numberOfTrailingZeros(corners), waiting, bounds)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The row's empty cells that have a letter beside them, and one above or below. */
    private long cornersIn(int row) {
        long filled = canvas.filled(Spot.ACROSS, row);
        long crossable = filled & ~canvas.covered(Spot.ACROSS, row);
        return ~filled
                & (Long.rotateLeft(crossable, 1) | Long.rotateRight(crossable, 1))
                & (canvas.filled(Spot.ACROSS, row - 1) | canvas.filled(Spot.ACROSS, row + 1));
    }

    private boolean placeAt(int row, int col, List<Integer> waiting, Bounds bounds) {
        for (int across : waiting) {
            Spot spot = spotThrough(across, Spot.ACROSS, row, col, 1L << col, bounds);
            if (spot.exists()) {
                canvas.place(across, spot);
                for (int down : waiting) {
                    Spot partner = down == across ? Spot.NOWHERE : spotThrough(down, Spot.DOWN, col, row, 0, bounds);
                    if (partner.exists()) {
                        canvas.place(down, partner);
                        return true;
                    }
                }
                canvas.remove(across);
            }
        }
        return false;
    }

    private Spot spotThrough(int word, int axis, int lane, int cell, long mayTouch, Bounds bounds) {
        int length = canvas.spelling(word).length;
        long starts = finder.legalStarts(canvas.spelling(word), axis, lane, false, mayTouch);
        for (int start = cell - length + 1; start <= cell; start++) {
            if ((starts >>> start & 1) != 0
                    && bounds.lanesWith(Spot.otherAxis(axis), start, start + length - 1) <= size) {
                return new Spot(axis, lane, start);
            }
        }
        return Spot.NOWHERE;
    }
}
