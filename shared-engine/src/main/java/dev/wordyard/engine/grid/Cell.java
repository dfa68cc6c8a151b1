package dev.wordyard.engine.grid;

/** A place in a grid, counted from 0 at the top left. */
public record Cell(int row, int col) {
    public Cell step(Direction direction, int steps) {
        return new Cell(row + direction.rowStep() * steps, col + direction.colStep() * steps);
    }
}
