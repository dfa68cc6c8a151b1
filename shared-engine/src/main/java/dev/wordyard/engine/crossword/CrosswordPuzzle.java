package dev.wordyard.engine.crossword;

import dev.wordyard.engine.grid.Cell;
import dev.wordyard.engine.grid.Direction;
import dev.wordyard.engine.grid.Grid;
import dev.wordyard.engine.grid.LeftOut;
import dev.wordyard.engine.grid.Line;
import dev.wordyard.engine.words.Letter;
import dev.wordyard.engine.words.SpellingRules;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A crossword with its solution. Immutable. */
public final class CrosswordPuzzle {
    private static final Comparator<Line> READING_ORDER = Comparator.<Line>comparingInt(
                    line -> line.start().row())
            .thenComparingInt(line -> line.start().col())
            .thenComparing(Line::direction);

    private final int height;
    private final int width;
    private final List<Placement> placements;
    private final LeftOut leftOut;
    private final Map<Cell, Letter> letters = new HashMap<>();

    private CrosswordPuzzle(int height, int width, List<Placement> placements, LeftOut leftOut) {
        this.leftOut = leftOut;
        this.height = height;
        this.width = width;
        this.placements = List.copyOf(placements);
        for (Placement placement : placements) {
            List<Cell> cells = placement.line().cells();
            for (int place = 0; place < cells.size(); place++) {
                letters.put(cells.get(place), placement.entry().term().letters().get(place));
            }
        }
    }

    /** A square crossword. The entries may come in any order. */
    public static CrosswordPuzzle of(int size, List<PlacedEntry> entries) {
        return of(size, size, entries);
    }

    /** Numbers the first cells in reading order. An across and a down that start together share a number. */
    public static CrosswordPuzzle of(int height, int width, List<PlacedEntry> entries) {
        List<Placement> numbered = new ArrayList<>();
        Set<Cell> starts = new HashSet<>();
        for (PlacedEntry placed : entries.stream()
                .sorted(Comparator.comparing(PlacedEntry::line, READING_ORDER))
                .toList()) {
            starts.add(placed.line().start());
            numbered.add(new Placement(starts.size(), placed.entry(), placed.line()));
        }
        return new CrosswordPuzzle(height, width, numbered, LeftOut.NONE);
    }

    public CrosswordPuzzle with(LeftOut missing) {
        return new CrosswordPuzzle(height, width, placements, missing);
    }

    public LeftOut leftOut() {
        return leftOut;
    }

    public SpellingRules rules() {
        return placements.isEmpty()
                ? SpellingRules.NONE
                : placements.get(0).entry().term().rules();
    }

    public int height() {
        return height;
    }

    public int width() {
        return width;
    }

    /** The longer side. */
    public int size() {
        return Math.max(height, width);
    }

    /** By number, across before down. */
    public List<Placement> placements() {
        return placements;
    }

    /** What {@link #of} needs to build this puzzle again. */
    public List<PlacedEntry> entries() {
        return placements.stream()
                .map(each -> new PlacedEntry(each.entry(), each.line()))
                .toList();
    }

    /** The solution's letter, or nothing for a block or a cell off the grid. */
    public Optional<Letter> letterAt(Cell cell) {
        return Optional.ofNullable(letters.get(cell));
    }

    public Grid<Optional<Letter>> grid() {
        return Grid.of(height, width, this::letterAt);
    }

    /** The number printed in each cell that has one. */
    public Map<Cell, Integer> numbers() {
        Map<Cell, Integer> numbers = new HashMap<>();
        placements.forEach(each -> numbers.put(each.line().start(), each.number()));
        return Map.copyOf(numbers);
    }

    /** How many cells belong to two answers. */
    public int crossings() {
        return placements.stream().mapToInt(each -> each.line().length()).sum() - letters.size();
    }

    /** Whether the answers form one group, with none standing apart. */
    public boolean isConnected() {
        if (placements.isEmpty()) {
            return false;
        }
        Set<Cell> unreached = new HashSet<>(letters.keySet());
        Deque<Cell> frontier = new ArrayDeque<>(List.of(placements.get(0).line().start()));
        while (!frontier.isEmpty()) {
            Cell cell = frontier.remove();
            if (unreached.remove(cell)) {
                List.of(Direction.N, Direction.E, Direction.S, Direction.W)
                        .forEach(direction -> frontier.add(cell.step(direction, 1)));
            }
        }
        return unreached.isEmpty();
    }

    /** This puzzle without the empty rows and columns around it. */
    public CrosswordPuzzle trimmed() {
        if (placements.isEmpty()) {
            return this;
        }
        IntSummaryStatistics rows =
                letters.keySet().stream().mapToInt(Cell::row).summaryStatistics();
        IntSummaryStatistics cols =
                letters.keySet().stream().mapToInt(Cell::col).summaryStatistics();
        return moved(
                -rows.getMin(), -cols.getMin(), rows.getMax() - rows.getMin() + 1, cols.getMax() - cols.getMin() + 1);
    }

    /** This puzzle in the middle of a square that is large enough for it. */
    CrosswordPuzzle centredIn(int size) {
        return moved((size - height) / 2, (size - width) / 2, size, size);
    }

    private CrosswordPuzzle moved(int down, int right, int newHeight, int newWidth) {
        List<Placement> moved = new ArrayList<>();
        for (Placement each : placements) {
            Line line = each.line();
            Cell start = line.start().step(Direction.S, down).step(Direction.E, right);
            moved.add(new Placement(each.number(), each.entry(), new Line(start, line.direction(), line.length())));
        }
        return new CrosswordPuzzle(newHeight, newWidth, moved, leftOut);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof CrosswordPuzzle puzzle
                && height == puzzle.height
                && width == puzzle.width
                && leftOut.equals(puzzle.leftOut)
                && placements.equals(puzzle.placements);
    }

    @Override
    public int hashCode() {
        return placements.hashCode();
    }
}
