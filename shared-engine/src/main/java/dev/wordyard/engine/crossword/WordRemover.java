package dev.wordyard.engine.crossword;

import static dev.wordyard.engine.crossword.Canvas.NOBODY;

import dev.wordyard.engine.game.SeededRandom;
import java.util.Arrays;

/** Takes words off a canvas in ways that leave a legal, connected crossword. */
final class WordRemover {
    private static final int PATCHES_PER_SIDE = 8;
    private static final int LARGEST_PATCH = 6;

    private final Canvas canvas;
    private final SeededRandom random;
    private final int[] groups;
    private final int[] frontier;

    WordRemover(Canvas canvas, SeededRandom random) {
        this.canvas = canvas;
        this.random = random;
        this.groups = new int[canvas.wordCount()];
        this.frontier = new int[canvas.wordCount()];
    }

    /** Removes a few neighbouring words, or all on one side of the box, and any that this disconnects. */
    void removeSome() {
        if (random.nextInt(PATCHES_PER_SIDE) == 0) {
            clearSide();
        } else {
            clearPatch();
        }
        dropIslands();
    }

    private void clearSide() {
        Bounds bounds = canvas.bounds();
        int axis = random.nextInt(2);
        int side = random.nextInt(2) == 0 ? bounds.first(axis) : bounds.last(axis);
        for (int word = 0; word < groups.length; word++) {
            if (canvas.holds(word) && distance(word, axis, side) == 0) {
                remove(word);
            }
        }
    }

    private void clearPatch() {
        Bounds bounds = canvas.bounds();
        int row = bounds.first(Spot.ACROSS) + random.nextInt(bounds.lanes(Spot.ACROSS));
        int col = bounds.first(Spot.DOWN) + random.nextInt(bounds.lanes(Spot.DOWN));
        for (int left = 1 + random.nextInt(LARGEST_PATCH); left > 0 && canvas.placedCount() > 0; left--) {
            remove(nearestTo(row, col));
        }
    }

    private int nearestTo(int row, int col) {
        int nearest = NOBODY;
        int least = Integer.MAX_VALUE;
        for (int word = 0; word < groups.length; word++) {
            if (canvas.holds(word)) {
                int distance = distance(word, Spot.ACROSS, row) + distance(word, Spot.DOWN, col);
                if (distance < least) {
                    least = distance;
                    nearest = word;
                }
            }
        }
        return nearest;
    }

    private int distance(int word, int axis, int lane) {
        Spot spot = canvas.spotOf(word);
        if (spot.axis() == axis) {
            return Math.abs(spot.lane() - lane);
        }
        int end = spot.start() + canvas.spelling(word).length - 1;
        return Math.max(0, Math.max(spot.start() - lane, lane - end));
    }

    /** Two words that crossed this one in neighbouring cells would now touch, so one of them goes too. */
    private void remove(int word) {
        Spot spot = canvas.spotOf(word);
        canvas.remove(word);
        for (int place = 1; place < canvas.spelling(word).length; place++) {
            if (canvas.crosserAt(spot, place) != NOBODY && canvas.crosserAt(spot, place - 1) != NOBODY) {
                remove(canvas.crosserAt(spot, place - random.nextInt(2)));
            }
        }
    }

    /** Removes every word outside the largest connected group. */
    void dropIslands() {
        Arrays.fill(groups, NOBODY);
        int largest = NOBODY;
        int largestSize = 0;
        for (int word = 0; word < groups.length; word++) {
            if (canvas.holds(word) && groups[word] == NOBODY) {
                int size = labelGroupOf(word);
                if (size > largestSize) {
                    largest = word;
                    largestSize = size;
                }
            }
        }
        for (int word = 0; word < groups.length; word++) {
            if (canvas.holds(word) && groups[word] != largest) {
                canvas.remove(word);
            }
        }
    }

    private int labelGroupOf(int firstWord) {
        int size = 0;
        frontier[size++] = firstWord;
        groups[firstWord] = firstWord;
        for (int next = 0; next < size; next++) {
            Spot spot = canvas.spotOf(frontier[next]);
            for (int place = canvas.spelling(frontier[next]).length - 1; place >= 0; place--) {
                int crosser = canvas.crosserAt(spot, place);
                if (crosser != NOBODY && groups[crosser] == NOBODY) {
                    groups[crosser] = firstWord;
                    frontier[size++] = crosser;
                }
            }
        }
        return size;
    }
}
