package dev.wordyard.puzzles.print;

import dev.wordyard.engine.crossword.CrosswordPuzzle;
import dev.wordyard.engine.crossword.Placement;
import dev.wordyard.engine.grid.Cell;
import dev.wordyard.engine.grid.Direction;
import dev.wordyard.engine.grid.Generated;
import dev.wordyard.engine.grid.Unplaced;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Letter;
import dev.wordyard.puzzles.print.Sheet.Item;
import dev.wordyard.puzzles.print.Sheet.Section;
import dev.wordyard.puzzles.print.text.Typeface;
import java.util.ArrayDeque;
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
    private static final float LARGEST_NUMBER = 16;
    private static final float NUMBER_INSET = 0.06f;
    private static final float RULE = 0.7f;
    private static final float BLOCK_GREY = 0.75f;

    private static final String STAR = "*";
    private static final List<Direction> SIDES = List.of(Direction.N, Direction.E, Direction.S, Direction.W);

    private final CrosswordPuzzle puzzle;

    public CrosswordSheet(Generated<CrosswordPuzzle> copy, PrintOptions options) {
        this(copy.puzzle().trimmed(), copy.unplaced(), options);
    }

    private CrosswordSheet(CrosswordPuzzle puzzle, List<Unplaced> unplaced, PrintOptions options) {
        super(Label.CROSSWORD, puzzle.grid().map(cell -> cell.map(Letter::glyph).orElse("")), unplaced, options);
        this.puzzle = puzzle;
    }

    @Override
    void drawGrid(Pen pen, Frame frame, boolean solved) {

        for (Cell block : enclosedBlocks()) {
            pen.shade(BLOCK_GREY, frame.leftOf(block), frame.y(block.row()), frame.cell());
        }
        pen.stroke(Pen.BLACK, options().largePrint() ? 2 * RULE : RULE);
        for (Cell cell : puzzle.grid().cells()) {
            if (puzzle.letterAt(cell).isPresent()) {
                pen.box(frame.leftOf(cell), frame.y(cell.row()), frame.cell(), frame.cell());
            }
        }
        float size = Math.min(LARGEST_NUMBER, NUMBER_SIZE * frame.cell());
        int lastNumber = 0;
        for (Placement placement : puzzle.placements()) {
            if (placement.number() != lastNumber) {
                lastNumber = placement.number();
                Cell start = placement.line().start();
                float baseline = frame.y(start.row() + NUMBER_INSET) + size * Typeface.CAP_HEIGHT;
                pen.number(lastNumber, size, frame.x(start.col() + NUMBER_INSET), baseline, frame.fromRight());
            }
        }
        if (solved) {
            frame.drawLetters(pen, letters(), LETTER_SIZE, LETTER_BASELINE);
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

    /** The list's own words are marked where there are added ones to tell them from. */
    private boolean isStarred(Placement placement) {
        return !puzzle.markup().added().isEmpty() && !puzzle.isAdded(placement);
    }

    private boolean isOnEdge(Cell cell) {
        return cell.row() == 0 || cell.col() == 0 || cell.row() == rows() - 1 || cell.col() == cols() - 1;
    }

    @Override
    List<Section> questions() {
        List<Entry> entries = puzzle.placements().stream().map(Placement::entry).toList();
        Section wordBank = wordBank(
                Label.WORD_BANK,
                puzzle.ownEntries().stream()
                        .filter(entry -> options().wordBank() || !options().hasClue(entry))
                        .map(Entry::term));
        if (entries.stream().noneMatch(options()::hasClue)) {
            return List.of(wordBank);
        }
        Function<Entry, Content> clue =
                entry -> PictureClue.of(entry.term(), Clues.withLengths(entry.definition(), entry.term()), options());
        return List.of(section(Label.ACROSS, clue), section(Label.DOWN, clue), wordBank);
    }

    @Override
    List<Section> answers() {
        Function<Entry, Content> answer =
                entry -> new Paragraph(options().cased(entry.term().display()));
        return List.of(section(Label.ACROSS, answer), section(Label.DOWN, answer));
    }

    private Section section(Label way, Function<Entry, Content> content) {
        boolean explained = way == Label.ACROSS && !puzzle.markup().added().isEmpty();
        return new Section(
                options().text(way) + (explained ? " (" + STAR + " " + options().text(Label.OWN_WORD) + ")" : ""),
                puzzle.placements().stream()
                        .filter(each -> each.isAcross() == (way == Label.ACROSS))
                        .map(each -> new Item(
                                (isStarred(each) ? STAR : "") + each.number() + ".", content.apply(each.entry())))
                        .toList());
    }
}
