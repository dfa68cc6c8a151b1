package dev.wordyard.engine.wordsearch;

import static dev.wordyard.engine.wordsearch.Board.NOBODY;
import static dev.wordyard.engine.wordsearch.PaddedGrid.AXES;
import static dev.wordyard.engine.wordsearch.PaddedGrid.NO_SLOT;

import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.engine.grid.Direction;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * Chooses slots on a crowded board by trying them all. The best displaces the least weight of other words, and then
 * shares the most letters. A word gains weight whenever it must displace others, so the hard words settle and the easy
 * ones move.
 */
final class DensePlacer {
    private final Board board;
    private final PaddedGrid grid;
    private final List<Direction> directions;
    private final SeededRandom random;
    private final int[] weights;
    private final int[] lastSlots;
    private long steps;

    private int bestSlot;
    private int bestCost;
    private int bestCrossings;
    private int ties;

    DensePlacer(Board board, List<Direction> directions, SeededRandom random) {
        this.board = board;
        this.grid = board.grid();
        this.directions = directions;
        this.random = random;
        weights = new int[board.words().size()];
        lastSlots = new int[weights.length];
        Arrays.fill(weights, 1);
        Arrays.fill(lastSlots, NO_SLOT);
    }

    /** How many cells have been examined. */
    long steps() {
        return steps;
    }

    /**
     * The best slot that displaces nothing, or {@link PaddedGrid#NO_SLOT}. After so many steps the best so far will do,
     * if it crosses a word.
     */
    int freeSlotFor(int word, long patience) {
        return cheapestSlot(word, 0, steps + patience);
    }

    /** Places the word even if it displaces others, and reports each displaced word. */
    void force(int word, IntConsumer displaced) {
        int slot = cheapestSlot(word, Integer.MAX_VALUE, Long.MAX_VALUE);
        if (bestCost > 0) {
            weights[word]++;
        }
        int cell = PaddedGrid.startOf(slot);
        for (int glyph : board.spelling(word)) {
            boolean clashes = board.glyphAt(cell) != glyph;
            for (int axis = 0; axis < AXES; axis++) {
                int owner = board.ownerAt(cell, axis);
                if (owner != NOBODY && (clashes || axis == PaddedGrid.axisOf(slot))) {
                    evict(owner);
                    displaced.accept(owner);
                }
            }
            cell += grid.stepOf(slot);
        }
        board.place(word, slot);
    }

    /** Takes a word off the board, and bars it from going straight back. */
    void evict(int word) {
        lastSlots[word] = board.slotOf(word);
        board.remove(word);
    }

    private int cheapestSlot(int word, int highestCost, long hurryAt) {
        bestSlot = NO_SLOT;
        bestCost = highestCost;
        bestCrossings = -1;
        int first = random.nextInt(directions.size());
        for (int turn = 0; turn < directions.size() && (steps < hurryAt || bestCrossings <= 0); turn++) {
            considerAll(word, directions.get((first + turn) % directions.size()));
        }
        return bestSlot;
    }

    private void considerAll(int word, Direction direction) {
        int length = board.spelling(word).length;
        int top = grid.lowestStart(direction.rowStep(), length);
        int left = grid.lowestStart(direction.colStep(), length);
        int bottom = top + grid.starts(direction.rowStep(), length);
        int right = left + grid.starts(direction.colStep(), length);
        for (int row = top; row < bottom; row++) {
            int slot = grid.slot(row, left, direction);
            for (int col = left; col < right; col++, slot = PaddedGrid.oneCellRightOf(slot)) {
                // Once a free slot is known, the first wrong letter rules another out.
                if (bestCost > 0 || lettersAgree(word, slot)) {
                    consider(word, slot);
                }
            }
        }
    }

    private boolean lettersAgree(int word, int slot) {
        int step = grid.stepOf(slot);
        int cell = PaddedGrid.startOf(slot);
        steps++;
        for (int glyph : board.spelling(word)) {
            int present = board.glyphAt(cell);
            if (present != 0 && present != glyph) {
                return false;
            }
            cell += step;
        }
        return true;
    }

    private void consider(int word, int slot) {
        int axis = PaddedGrid.axisOf(slot);
        int step = grid.stepOf(slot);
        int cell = PaddedGrid.startOf(slot);
        int cost = 0;
        int crossings = 0;
        int lastInLine = NOBODY;
        for (int glyph : board.spelling(word)) {
            steps++;
            if (board.glyphAt(cell) != 0) {
                int inLine = board.ownerAt(cell, axis);
                if (inLine != NOBODY && inLine != lastInLine) {
                    cost += weights[inLine];
                    lastInLine = inLine;
                }
                if (board.glyphAt(cell) != glyph) {
                    cost += weightAcross(cell, axis);
                } else if (inLine == NOBODY) {
                    crossings++;
                }
                if (cost > bestCost) {
                    return;
                }
            }
            cell += step;
        }
        if (slot != lastSlots[word]) {
            keepIfBest(slot, cost, crossings);
        }
    }

    private int weightAcross(int cell, int axis) {
        int weight = 0;
        for (int turn = 1; turn < AXES; turn++) {
            int owner = board.ownerAt(cell, (axis + turn) % AXES);
            weight += owner == NOBODY ? 0 : weights[owner];
        }
        return weight;
    }

    private void keepIfBest(int slot, int cost, int crossings) {
        if (cost < bestCost || crossings > bestCrossings) {
            bestCost = cost;
            bestCrossings = crossings;
            ties = 0;
        }
        if (crossings == bestCrossings && random.nextInt(++ties) == 0) {
            bestSlot = slot;
        }
    }
}
