package dev.wordyard.engine.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A straight run of cells: the place of a word. */
public record Line(Cell start, Direction direction, int length) {
    /** The line that the cells form in their order, or nothing when they are crooked, apart or fewer than two. */
    public static Optional<Line> through(List<Cell> cells) {
        if (cells.size() < 2) {
            return Optional.empty();
        }
        return Direction.between(cells.get(0), cells.get(1))
                .map(direction -> new Line(cells.get(0), direction, cells.size()))
                .filter(line -> line.cells().equals(cells));
    }

    public Cell end() {
        return start.step(direction, length - 1);
    }

    public List<Cell> cells() {
        return IntStream.range(0, length)
                .mapToObj(steps -> start.step(direction, steps))
                .toList();
    }

    public Line reversed() {
        return new Line(end(), direction.opposite(), length);
    }

    /** Every run of two or more open cells, east or south, in the reading order of their first cells. */
    public static List<Line> runsIn(Grid<Boolean> open) {
        List<Line> runs = new ArrayList<>();
        for (Cell start : open.cells()) {
            for (Direction direction : List.of(Direction.E, Direction.S)) {
                int length = 0;
                while (!isOpen(open, start.step(direction, -1)) && isOpen(open, start.step(direction, length))) {
                    length++;
                }
                if (length > 1) {
                    runs.add(new Line(start, direction, length));
                }
            }
        }
        return runs;
    }

    private static boolean isOpen(Grid<Boolean> open, Cell cell) {
        return open.contains(cell) && open.at(cell);
    }
}
