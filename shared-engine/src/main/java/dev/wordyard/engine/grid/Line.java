package dev.wordyard.engine.grid;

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
}
