package dev.wordyard.puzzles.print;

import dev.wordyard.engine.crossword.CrosswordPuzzle;
import dev.wordyard.engine.crossword.Placement;
import dev.wordyard.engine.grid.Cell;
import dev.wordyard.engine.grid.Direction;
import dev.wordyard.engine.grid.Generated;
import dev.wordyard.engine.grid.Line;
import dev.wordyard.engine.grid.Unplaced;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Word;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** A crossword on paper. Answers without a clue are listed to be fitted in. */
public final class CrosswordSheet extends Sheet {
    private static final float LETTER_SIZE = 0.52f;
    private static final float LETTER_BASELINE = 0.8f;
    private static final float NUMBER_SIZE = 0.3f;
    private static final float NUMBER_INSET = 0.06f;
    private static final float RULE = 0.7f;
    private static final float BLOCK_GREY = 0.75f;
    private static final List<Direction> SIDES = List.of(Direction.N, Direction.E, Direction.S, Direction.W);

    private final CrosswordPuzzle puzzle;
    private final List<Unplaced> unplaced;
    private final PrintOptions options;

    public CrosswordSheet(Generated<CrosswordPuzzle> copy, PrintOptions options) {
        this.puzzle = copy.puzzle().trimmed();
        this.unplaced = copy.unplaced();
        this.options = options;
    }

    @Override
    Label kind() {
        return Label.CROSSWORD;
    }

    @Override
    int rows() {
        return puzzle.height();
    }

    @Override
    int cols() {
        return puzzle.width();
    }

    @Override
    List<Unplaced> unplaced() {
        return unplaced;
    }

    @Override
    void drawGrid(Pdf pdf, Pen pen, Frame frame, boolean solved) throws IOException {
        for (Cell block : enclosedBlocks()) {
            pen.shade(BLOCK_GREY, frame.x(block.col()), frame.y(block.row()), frame.cell());
        }
        pen.stroke(Pen.BLACK, RULE);
        int lastNumber = 0;
        for (Placement placement : puzzle.placements()) {
            drawCells(pen, frame, placement.line());
            if (placement.number() != lastNumber) {
                lastNumber = placement.number();
                Cell start = placement.line().start();
                float baseline = frame.y(start.row() + NUMBER_INSET + NUMBER_SIZE * Typeface.CAP_HEIGHT);
                pen.text(
                        Integer.toString(lastNumber),
                        pdf.regular(),
                        NUMBER_SIZE * frame.cell(),
                        frame.x(start.col() + NUMBER_INSET),
                        baseline);
            }
        }
        if (solved) {
            drawSolution(pdf, pen, frame);
        }
    }

    /** These would pass for cells to fill if left white. The blocks outside are, to save ink. */
    private Set<Cell> enclosedBlocks() {
        Set<Cell> blocks = new LinkedHashSet<>(puzzle.grid().cells());
        blocks.removeIf(cell -> puzzle.letterAt(cell).isPresent());
        Deque<Cell> outside =
                new ArrayDeque<>(blocks.stream().filter(this::isOnEdge).toList());
        while (!outside.isEmpty()) {
            Cell cell = outside.remove();
            if (blocks.remove(cell)) {
                SIDES.forEach(side -> outside.add(cell.step(side, 1)));
            }
        }
        return blocks;
    }

    private boolean isOnEdge(Cell cell) {
        return cell.row() == 0 || cell.col() == 0 || cell.row() == rows() - 1 || cell.col() == cols() - 1;
    }

    private static void drawCells(Pen pen, Frame frame, Line line) throws IOException {
        for (Cell cell : line.cells()) {
            pen.box(frame.x(cell.col()), frame.y(cell.row()), frame.cell(), frame.cell());
        }
    }

    private void drawSolution(Pdf pdf, Pen pen, Frame frame) throws IOException {
        List<List<String>> letters = puzzle.grid()
                .map(cell -> cell.map(letter -> options.cased(letter.glyph())).orElse(""))
                .rows();
        for (int row = 0; row < rows(); row++) {
            float baseline = frame.y(row + LETTER_BASELINE);
            pen.letters(
                    letters.get(row), pdf.regular(), LETTER_SIZE * frame.cell(), frame.x(0), baseline, frame.cell());
        }
    }

    @Override
    List<Section> questions() {
        List<Item> bank = puzzle.placements().stream()
                .map(Placement::entry)
                .filter(entry -> entry.definition().isEmpty())
                .map(Entry::term)
                .sorted(Comparator.comparingInt(Word::length).thenComparing(Word::key))
                .map(word -> new Item("☐", options.cased(word.display())))
                .toList();
        Section wordBank = new Section(options.text(Label.WORD_BANK), bank);
        if (bank.size() == puzzle.placements().size()) {
            return List.of(wordBank);
        }
        Function<Entry, String> clue = entry -> Clues.withLengths(entry.definition(), entry.term());
        return List.of(section(Label.ACROSS, clue), section(Label.DOWN, clue), wordBank);
    }

    @Override
    List<Section> answers() {
        Function<Entry, String> answer = entry -> options.cased(entry.term().display());
        return List.of(section(Label.ACROSS, answer), section(Label.DOWN, answer));
    }

    private Section section(Label way, Function<Entry, String> text) {
        return new Section(
                options.text(way),
                puzzle.placements().stream()
                        .filter(each -> each.isAcross() == (way == Label.ACROSS))
                        .map(each -> new Item(each.number() + ".", text.apply(each.entry())))
                        .toList());
    }
}
