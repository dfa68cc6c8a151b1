package dev.wordyard.engine.wordsearch;

import static dev.wordyard.engine.wordsearch.Square.NO_SLOT;

import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.engine.grid.Direction;
import java.util.List;

/**
 * Chooses slots on a roomy board, where fitting is easy and the aim is a good puzzle: the directions take turns, and
 * of a few free slots the one wins that crosses a word or lies farthest from the others.
 */
final class Scatter {
    private static final int CANDIDATES = 4;
    private static final int PROBES = 24;

    private final Board board;
    private final Square square;
    private final List<Direction> directions;
    private final SeededRandom random;
    private final int[] middleRows;
    private final int[] middleCols;
    private int turn;

    Scatter(Board board, List<Direction> directions, SeededRandom random) {
        this.board = board;
        this.square = board.square();
        this.directions = random.shuffled(directions);
        this.random = random;
        middleRows = new int[board.words().size()];
        middleCols = new int[board.words().size()];
    }

    /** A free slot for the word, or {@link Square#NO_SLOT} when none came up. */
    int slotFor(int word) {
        Direction direction = directions.get(turn++ % directions.size());
        int length = board.spelling(word).length;
        int best = NO_SLOT;
        int bestMerit = -1;
        for (int probe = 0, free = 0; probe < PROBES && free < CANDIDATES; probe++) {
            int row = anyStart(direction.rowStep(), length);
            int col = anyStart(direction.colStep(), length);
            int slot = square.slot(row, col, direction);
            int crossings = crossings(word, slot);
            if (crossings < 0) {
                continue;
            }
            free++;
            int middleRow = row + direction.rowStep() * (length / 2);
            int middleCol = col + direction.colStep() * (length / 2);
            int merit = crossings * square.size() + distanceToNearestWord(middleRow, middleCol);
            if (merit > bestMerit) {
                best = slot;
                bestMerit = merit;
                middleRows[word] = middleRow;
                middleCols[word] = middleCol;
            }
        }
        return best;
    }

    private int anyStart(int movement, int length) {
        return square.lowestStart(movement, length) + random.nextInt(square.starts(movement, length));
    }

    /** How many letters the word would share in the slot, or -1 when it would clash. */
    private int crossings(int word, int slot) {
        int crossings = 0;
        int cell = Square.startOf(slot);
        for (int glyph : board.spelling(word)) {
            if (board.glyphAt(cell) != 0) {
                if (board.glyphAt(cell) != glyph || board.ownerAt(cell, Square.axisOf(slot)) != Board.NOBODY) {
                    return -1;
                }
                crossings++;
            }
            cell += square.stepOf(slot);
        }
        return crossings;
    }

    /** Capped, since beyond some distance the edges of the board would always win. */
    private int distanceToNearestWord(int row, int col) {
        int nearest = square.size() / 2;
        for (int other = 0; other < middleRows.length; other++) {
            if (board.slotOf(other) != NO_SLOT) {
                nearest = Math.min(nearest, Math.abs(row - middleRows[other]) + Math.abs(col - middleCols[other]));
            }
        }
        return nearest;
    }
}
