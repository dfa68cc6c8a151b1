package dev.wordyard.engine.grid;

import java.util.Arrays;
import java.util.Optional;

/** The eight ways in which a word can run, by the compass: north is up. */
public enum Direction {
    E(0, 1),
    S(1, 0),
    SE(1, 1),
    SW(1, -1),
    W(0, -1),
    N(-1, 0),
    NW(-1, -1),
    NE(-1, 1);

    private final int rowStep;
    private final int colStep;

    Direction(int rowStep, int colStep) {
        this.rowStep = rowStep;
        this.colStep = colStep;
    }

    /** The direction that leads from a cell to its neighbour, or nothing when they do not touch. */
    public static Optional<Direction> between(Cell from, Cell to) {
        return Arrays.stream(values())
                .filter(each -> from.step(each, 1).equals(to))
                .findFirst();
    }

    public int rowStep() {
        return rowStep;
    }

    public int colStep() {
        return colStep;
    }

    public boolean isDiagonal() {
        return rowStep != 0 && colStep != 0;
    }

    /** Whether a word that runs this way reads upwards, or from right to left along a row. */
    public boolean isReverse() {
        return rowStep < 0 || this == W;
    }

    Direction opposite() {
        return between(new Cell(rowStep, colStep), new Cell(0, 0)).orElseThrow();
    }
}
