package dev.wordyard.engine.crossword;

import dev.wordyard.engine.grid.Cell;
import dev.wordyard.engine.grid.Direction;
import dev.wordyard.engine.grid.Grid;
import dev.wordyard.engine.grid.LeftOut;
import dev.wordyard.engine.grid.Line;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Letter;
import dev.wordyard.engine.words.SpellingRules;
import dev.wordyard.engine.words.Word;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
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
    private final Markup markup;
    private final Map<Cell, Letter> letters = new HashMap<>();

    private CrosswordPuzzle(int height, int width, List<Placement> placements, LeftOut leftOut, Markup markup) {
        this.leftOut = leftOut;
        this.markup = markup;
        this.height = height;
        this.width = width;
        this.placements = List.copyOf(placements);
        for (Placement placement : placements) {
            List<Cell> cells = placement.line().cells();
            for (int place = 0; place < cells.size(); place++) {
                letters.put(cells.get(place), placement.entry().term().letters().get(place));
            }
        }
        letters.putAll(markup.rebus());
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
        return new CrosswordPuzzle(height, width, numbered, LeftOut.NONE, Markup.NONE);
    }

    public CrosswordPuzzle with(LeftOut missing) {
        return new CrosswordPuzzle(height, width, placements, missing, markup);
    }

    public CrosswordPuzzle with(Markup marks) {
        return new CrosswordPuzzle(height, width, placements, leftOut, marks);
    }

    public Markup markup() {
        return markup;
    }

    /** Whether the answer came from the clue bank, to fill a gap between a list's words. */
    public boolean isAdded(Placement placement) {
        return markup.added().contains(placement.entry().term());
    }

    /** The entries that were not {@link #isAdded added}. */
    public List<Entry> ownEntries() {
        return placements.stream()
                .filter(each -> !isAdded(each))
                .map(Placement::entry)
                .toList();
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

    /** Whether a typed letter is right for a cell. In a rebus square, its first letter alone counts too, and for a symbol any. */
    boolean accepts(Cell cell, Letter typed) {
        Letter right = letterAt(cell).orElseThrow();
        return right.isSymbol()
                || rules().accepts(right, typed)
                || (markup.rebus().containsKey(cell) && rules().accepts(right.first(), typed));
    }

    /** A typed word as one letter for each of a line's cells, if it has that many once right rebuses are taken whole. */
    Optional<List<Letter>> spread(Word typed, Line line) {
        List<Letter> rest = typed.letters();
        if (rest.size() == line.length()) {
            return Optional.of(rest);
        }
        List<Letter> spread = new ArrayList<>();
        for (Cell cell : line.cells()) {
            Letter rebus = markup.rebus().get(cell);
            List<Letter> whole =
                    rebus == null ? List.of() : Word.of(rebus.glyph()).letters();
            if (rest.isEmpty()) {
                return Optional.empty();
            }
            boolean typedWhole = !whole.isEmpty() && Collections.indexOfSubList(rest, whole) == 0;
            spread.add(typedWhole ? letterAt(cell).orElseThrow() : rest.get(0));
            rest = rest.subList(typedWhole ? whole.size() : 1, rest.size());
        }
        return rest.isEmpty() ? Optional.of(spread) : Optional.empty();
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
        return new CrosswordPuzzle(newHeight, newWidth, moved, leftOut, markup.moved(down, right));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof CrosswordPuzzle puzzle
                && height == puzzle.height
                && width == puzzle.width
                && leftOut.equals(puzzle.leftOut)
                && markup.equals(puzzle.markup)
                && placements.equals(puzzle.placements);
    }

    @Override
    public int hashCode() {
        return placements.hashCode();
    }
}
