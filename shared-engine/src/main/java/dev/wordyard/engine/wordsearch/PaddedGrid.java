package dev.wordyard.engine.wordsearch;

import dev.wordyard.engine.grid.Cell;
import dev.wordyard.engine.grid.Direction;
import dev.wordyard.engine.grid.Line;
import java.util.List;

/**
 * A square's cells as indexes into one array, with a blank margin so that a scan needs no test for the edge.
 *
 * <p>A <em>slot</em> is a first cell and a direction in one integer. An <em>axis</em> is a direction together with its
 * opposite.
 */
final class PaddedGrid {
    static final int AXES = 4;
    static final int NO_SLOT = -1;

    /** The axes, then their opposites in the same order. */
    private static final List<Direction> DIRECTIONS = List.of(
            Direction.E, Direction.S, Direction.SE, Direction.SW, Direction.W, Direction.N, Direction.NW, Direction.NE);

    private static final int DIRECTION_BITS = 3;
    private static final int DIRECTION_MASK = (1 << DIRECTION_BITS) - 1;

    private final int size;
    private final int stride;
    private final int[] steps = new int[DIRECTIONS.size()];

    PaddedGrid(int size) {
        this.size = size;
        this.stride = size + 1;
        for (Direction direction : DIRECTIONS) {
            steps[DIRECTIONS.indexOf(direction)] = direction.rowStep() * stride + direction.colStep();
        }
    }

    int size() {
        return size;
    }

    int arrayLength() {
        return cell(size + 3, 0);
    }

    int cell(int row, int col) {
        return (row + 1) * stride + col + 1;
    }

    int rowOf(int cell) {
        return (cell - 1) / stride - 1;
    }

    int colOf(int cell) {
        return (cell - 1) % stride;
    }

    int stepAlong(int axis) {
        return steps[axis];
    }

    /** The lowest row or column in which a word can start when it moves by so much with each letter. */
    int lowestStart(int movement, int length) {
        return movement < 0 ? length - 1 : 0;
    }

    /** In how many rows or columns it can start. */
    int starts(int movement, int length) {
        return movement == 0 ? size : size - length + 1;
    }

    int slot(int row, int col, Direction direction) {
        return cell(row, col) << DIRECTION_BITS | DIRECTIONS.indexOf(direction);
    }

    static int startOf(int slot) {
        return slot >> DIRECTION_BITS;
    }

    static int oneCellRightOf(int slot) {
        return slot + (1 << DIRECTION_BITS);
    }

    static int axisOf(int slot) {
        return slot & (AXES - 1);
    }

    int stepOf(int slot) {
        return steps[slot & DIRECTION_MASK];
    }

    Line lineOf(int slot, int length) {
        return new Line(
                new Cell(rowOf(startOf(slot)), colOf(startOf(slot))), DIRECTIONS.get(slot & DIRECTION_MASK), length);
    }
}
