package dev.wordyard.puzzles.print;

import dev.wordyard.engine.grid.Direction;
import dev.wordyard.engine.grid.Generated;
import dev.wordyard.engine.grid.Line;
import dev.wordyard.engine.grid.Unplaced;
import dev.wordyard.engine.words.Word;
import dev.wordyard.engine.wordsearch.Directions;
import dev.wordyard.engine.wordsearch.HiddenWord;
import dev.wordyard.engine.wordsearch.WordSearchPuzzle;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A word search on paper. Its key rings each word. */
public final class WordSearchSheet extends Sheet {
    private static final float LETTER_SIZE = 0.62f;
    private static final float RING_WIDTH = 0.78f;
    private static final float RING_OUTLINE = 0.7f;
    private static final float RING_GREY = 0.9f;
    private static final float BORDER = 3;
    private static final String CHECK_BOX = "☐";

    private final WordSearchPuzzle puzzle;
    private final List<Unplaced> unplaced;
    private final Directions directions;
    private final Function<Word, String> clues;
    private final PrintOptions options;

    /** A word whose clue is empty is printed itself. */
    public WordSearchSheet(
            Generated<WordSearchPuzzle> copy,
            Directions directions,
            Function<Word, String> clues,
            PrintOptions options) {
        this.puzzle = copy.puzzle();
        this.unplaced = copy.unplaced();
        this.directions = directions;
        this.clues = clues;
        this.options = options;
    }

    @Override
    Label kind() {
        return Label.WORD_SEARCH;
    }

    @Override
    int rows() {
        return puzzle.grid().height();
    }

    @Override
    int cols() {
        return puzzle.grid().width();
    }

    @Override
    List<Unplaced> unplaced() {
        return unplaced;
    }

    @Override
    void drawGrid(Pdf pdf, Pen pen, Frame frame, boolean solved) throws IOException {
        if (solved) {
            drawRings(pen, frame);
        }
        pen.stroke(Pen.BLACK, 1);
        pen.box(
                frame.x(0) - BORDER,
                frame.y(0) - BORDER,
                cols() * frame.cell() + 2 * BORDER,
                rows() * frame.cell() + 2 * BORDER);
        List<List<String>> letters =
                puzzle.grid().map(letter -> options.cased(letter.glyph())).rows();
        for (int row = 0; row < rows(); row++) {
            float baseline = frame.y(row + (1 + LETTER_SIZE * Typeface.CAP_HEIGHT) / 2);
            pen.letters(
                    letters.get(row), pdf.regular(), LETTER_SIZE * frame.cell(), frame.x(0), baseline, frame.cell());
        }
    }

    /** A ring is a thick dark line under a thinner pale one. */
    private void drawRings(Pen pen, Frame frame) throws IOException {
        for (HiddenWord hidden : puzzle.words()) {
            pen.stroke(Pen.GREY, RING_WIDTH * frame.cell() + 2 * RING_OUTLINE);
            trace(pen, frame, hidden.line());
            pen.stroke(RING_GREY, RING_WIDTH * frame.cell());
            trace(pen, frame, hidden.line());
        }
    }

    private static void trace(Pen pen, Frame frame, Line line) throws IOException {
        pen.line(
                frame.x(line.start().col() + 0.5),
                frame.y(line.start().row() + 0.5),
                frame.x(line.end().col() + 0.5),
                frame.y(line.end().row() + 0.5));
    }

    @Override
    List<Section> questions() {
        String arrows =
                directions.permitted().stream().map(WordSearchSheet::arrow).collect(Collectors.joining(" "));
        String heading = options.text(hasClues() ? Label.SOLVE_CLUES : Label.FIND_WORDS) + "   " + arrows;
        return List.of(new Section(heading, items(hidden -> question(hidden.word()))));
    }

    private String question(Word word) {
        String clue = clues.apply(word);
        return clue.isEmpty() ? options.cased(word.display()) : Clues.withLengths(clue, word);
    }

    @Override
    List<Section> answers() {
        return List.of(new Section(
                options.text(Label.ANSWER_KEY),
                items(hidden -> options.cased(hidden.word().display()) + "\u00A0"
                        + arrow(hidden.line().direction()))));
    }

    private List<Item> items(Function<HiddenWord, String> text) {
        boolean numbered = hasClues();
        return IntStream.range(0, puzzle.words().size())
                .mapToObj(index -> new Item(
                        numbered ? (index + 1) + "." : CHECK_BOX,
                        text.apply(puzzle.words().get(index))))
                .toList();
    }

    private boolean hasClues() {
        return puzzle.words().stream()
                .anyMatch(hidden -> !clues.apply(hidden.word()).isEmpty());
    }

    private static String arrow(Direction direction) {
        return switch (direction) {
            case E -> "→";
            case S -> "↓";
            case SE -> "↘";
            case SW -> "↙";
            case W -> "←";
            case N -> "↑";
            case NW -> "↖";
            case NE -> "↗";
        };
    }
}
