package dev.wordyard.engine.grid;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** An immutable rectangle of values, given in reading order. */
public record Grid<T>(int height, int width, List<T> values) {
    public Grid {
        values = List.copyOf(values);
        if (values.size() != height * width) {
            throw new IllegalArgumentException(values.size() + " values do not fill " + height + " by " + width);
        }
    }

    public static <T> Grid<T> of(int height, int width, Function<Cell, T> valueAt) {
        return new Grid<>(
                height, width, cells(height, width).stream().map(valueAt).toList());
    }

    public boolean contains(Cell cell) {
        return cell.row() >= 0 && cell.row() < height && cell.col() >= 0 && cell.col() < width;
    }

    public T at(Cell cell) {
        if (!contains(cell)) {
            throw new IndexOutOfBoundsException(cell + " is off the grid");
        }
        return values.get(cell.row() * width + cell.col());
    }

    public List<T> along(Line line) {
        return line.cells().stream().map(this::at).toList();
    }

    /** Every cell, in reading order. */
    public List<Cell> cells() {
        return cells(height, width);
    }

    private static List<Cell> cells(int height, int width) {
        return IntStream.range(0, height * width)
                .mapToObj(index -> new Cell(index / width, index % width))
                .toList();
    }

    public List<List<T>> rows() {
        return IntStream.range(0, height)
                .mapToObj(row -> values.subList(row * width, (row + 1) * width))
                .toList();
    }

    public <R> Grid<R> map(Function<T, R> change) {
        return new Grid<>(height, width, values.stream().map(change).toList());
    }
}
