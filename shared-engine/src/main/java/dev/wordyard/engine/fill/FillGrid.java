package dev.wordyard.engine.fill;

import dev.wordyard.engine.grid.Cell;
import dev.wordyard.engine.grid.Grid;
import dev.wordyard.engine.grid.Line;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** A grid as rows of blocks, open cells and letters, with one code point for each cell. */
public record FillGrid(List<String> rows) {
    public static final char BLOCK = '#';
    public static final char OPEN = '.';

    public FillGrid {
        rows = List.copyOf(rows);
        if (rows.stream().map(row -> row.codePoints().count()).distinct().count() != 1) {
            throw new IllegalArgumentException("A grid's rows must be of one length");
        }
    }

    static FillGrid of(int[] cells, int width) {
        return new FillGrid(IntStream.range(0, cells.length / width)
                .mapToObj(row -> new String(cells, row * width, width))
                .toList());
    }

    public int height() {
        return rows.size();
    }

    public int width() {
        return rows.get(0).codePointCount(0, rows.get(0).length());
    }

    /** In reading order. */
    int[] cells() {
        return String.join("", rows).codePoints().toArray();
    }

    /** Every run of two cells or more, where a word stands. */
    public List<Line> slots() {
        int[] cells = cells();
        int width = width();
        return Line.runsIn(Grid.of(height(), width, cell -> cells[cell.row() * width + cell.col()] != BLOCK));
    }

    public String textOf(Line line) {
        StringBuilder text = new StringBuilder();
        for (Cell cell : line.cells()) {
            String row = rows.get(cell.row());
            text.appendCodePoint(row.codePointAt(row.offsetByCodePoints(0, cell.col())));
        }
        return text.toString();
    }

    /** The first open cell that is in no slot, and that no word could therefore fill. */
    public Optional<Cell> strandedCell() {
        Set<Cell> inSlots = new HashSet<>();
        slots().forEach(slot -> inSlots.addAll(slot.cells()));
        int[] cells = cells();
        return IntStream.range(0, cells.length)
                .filter(cell -> cells[cell] == OPEN)
                .mapToObj(cell -> new Cell(cell / width(), cell % width()))
                .filter(cell -> !inSlots.contains(cell))
                .findFirst();
    }
}
