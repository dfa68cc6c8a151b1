package dev.wordyard.engine.wordsearch;

import static dev.wordyard.engine.wordsearch.PaddedGrid.NO_SLOT;

import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.engine.grid.Direction;
import java.util.List;

/**
 * Chooses slots on a roomy board, where fitting is easy and the aim is a good puzzle: the directions take turns, and
 * of a few free slots the one wins that crosses a word or lies farthest from the others.
 */
final class SparsePlacer {
    private static final int CANDIDATES = 4;
    private static final int PROBES = 24;

    private final Board board;
    private final PaddedGrid grid;
    private final List<Direction> directions;
    private final SeededRandom random;
    private final int[] middleRows;
    private final int[] middleCols;
    private int turn;

    SparsePlacer(Board board, List<Direction> directions, SeededRandom random) {
        this.board = board;
        this.grid = board.grid();
        this.directions = random.shuffled(directions);
        this.random = random;
        middleRows = new int[board.words().size()];
        middleCols = new int[board.words().size()];
    }

    /** A free slot for the word, or {@link PaddedGrid#NO_SLOT} when none came up. */
    int slotFor(int word) {
        Direction direction = directions.get(turn++ % directions.size());
        int length = board.spelling(word).length;
        int best = NO_SLOT;
        int bestScore = -1;
        for (int probe = 0, free = 0; probe < PROBES && free < CANDIDATES; probe++) {
            int row = anyStart(direction.rowStep(), length);
            int col = anyStart(direction.colStep(), length);
            int slot = grid.slot(row, col, direction);
            int crossings = crossings(word, slot);
            if (crossings < 0) {
                continue;
            }
            free++;
            int middleRow = row + direction.rowStep() * (length / 2);
            int middleCol = col + direction.colStep() * (length / 2);
            int score = crossings * grid.size() + distanceToNearestWord(middleRow, middleCol);
            if (score > bestScore) {
                best = slot;
                bestScore = score;
                middleRows[word] = middleRow;
                middleCols[word] = middleCol;
            }
        }
        return best;
    }

    private int anyStart(int movement, int length) {
        return grid.lowestStart(movement, length) + random.nextInt(grid.starts(movement, length));
    }

    /** How many letters the word would share in the slot, or -1 when it would clash. */
    private int crossings(int word, int slot) {
        int crossings = 0;
        int cell = PaddedGrid.startOf(slot);
        for (int glyph : board.spelling(word)) {
            if (board.glyphAt(cell) != 0) {
                if (board.glyphAt(cell) != glyph || board.ownerAt(cell, PaddedGrid.axisOf(slot)) != Board.NOBODY) {
                    return -1;
                }
                crossings++;
            }
            cell += grid.stepOf(slot);
        }
        return crossings;
    }

    /** Capped, since beyond some distance the edges of the board would always win. */
    private int distanceToNearestWord(int row, int col) {
        int nearest = grid.size() / 2;
        for (int other = 0; other < middleRows.length; other++) {
            if (board.slotOf(other) != NO_SLOT) {
                nearest = Math.min(nearest, Math.abs(row - middleRows[other]) + Math.abs(col - middleCols[other]));
            }
        }
        return nearest;
    }
}
