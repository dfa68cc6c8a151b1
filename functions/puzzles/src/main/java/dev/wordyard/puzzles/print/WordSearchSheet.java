package dev.wordyard.puzzles.print;

import dev.wordyard.engine.grid.Direction;
import dev.wordyard.engine.grid.Generated;
import dev.wordyard.engine.grid.Line;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Letter;
import dev.wordyard.engine.words.Word;
import dev.wordyard.engine.wordsearch.Directions;
import dev.wordyard.engine.wordsearch.HiddenWord;
import dev.wordyard.engine.wordsearch.WordSearchPuzzle;
import dev.wordyard.puzzles.print.Sheet.Item;
import dev.wordyard.puzzles.print.Sheet.Section;
import dev.wordyard.puzzles.print.text.Typeface;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A word search on paper. Its key rings each word. */
public final class WordSearchSheet extends Sheet {
    private static final float LETTER_SIZE = 0.62f;
    private static final float LARGE_LETTER_SIZE = 0.7f;
    private static final float RING_WIDTH = 0.78f;
    private static final float RING_OUTLINE = 0.7f;
    private static final float RING_GREY = 0.9f;
    private static final float BORDER = 3;
    private static final List<String> ARROWS = List.of("↖↑↗", "← →", "↙↓↘");

    private final WordSearchPuzzle puzzle;
    private final Directions directions;
    private final Function<Word, Optional<String>> clues;

    /** A word for which there is no text is printed itself, beside its picture. An empty text leaves the picture to speak. */
    public WordSearchSheet(
            Generated<WordSearchPuzzle> copy,
            Directions directions,
            Function<Word, Optional<String>> clues,
            PrintOptions options) {
        super(Label.WORD_SEARCH, copy.puzzle().grid().map(Letter::glyph), copy.unplaced(), options);
        this.puzzle = copy.puzzle();
        this.directions = directions;
        this.clues = clues;
    }

    @Override
    void drawGrid(Pen pen, Frame frame, boolean solved) {
        if (solved) {
            drawRings(pen, frame);
        }
        pen.stroke(Pen.BLACK, 1);
        pen.box(
                frame.left() - BORDER,
                frame.top() - BORDER,
                cols() * frame.cell() + 2 * BORDER,
                rows() * frame.cell() + 2 * BORDER);
        float size = options().largePrint() ? LARGE_LETTER_SIZE : LETTER_SIZE;
        frame.drawLetters(pen, letters(), size, (1 + size * Typeface.CAP_HEIGHT) / 2);
    }

    /** A ring is a thick dark line under a thinner pale one. */
    private void drawRings(Pen pen, Frame frame) {
        for (HiddenWord hidden : puzzle.words()) {
            pen.stroke(Pen.GREY, RING_WIDTH * frame.cell() + 2 * RING_OUTLINE);
            trace(pen, frame, hidden.line());
            pen.stroke(RING_GREY, RING_WIDTH * frame.cell());
            trace(pen, frame, hidden.line());
        }
    }

    private static void trace(Pen pen, Frame frame, Line line) {
        pen.line(
                frame.x(line.start().col() + 0.5),
                frame.y(line.start().row() + 0.5),
                frame.x(line.end().col() + 0.5),
                frame.y(line.end().row() + 0.5));
    }

    @Override
    List<Section> questions() {
        String arrows = directions.permitted().stream().map(this::arrow).collect(Collectors.joining(" "));
        String heading = options().text(hasClues() ? Label.SOLVE_CLUES : Label.FIND_WORDS) + "   " + arrows;
        Stream<Word> clued = puzzle.words().stream()
                .map(HiddenWord::word)
                .filter(word -> options().wordBank() && isClued(word));
        return List.of(
                new Section(heading, items(hidden -> question(hidden.word()))), wordBank(Label.FIND_WORDS, clued));
    }

    private Content question(Word word) {
        Content text = isClued(word)
                ? Clues.withLengths(clues.apply(word).orElseThrow(), word)
                : new Paragraph(options().cased(word.display()));
        return PictureClue.of(word, text, options());
    }

    private boolean isClued(Word word) {
        return clues.apply(word)
                .filter(text -> options().hasClue(new Entry(word, text)))
                .isPresent();
    }

    @Override
    List<Section> answers() {
        return List.of(new Section(
                options().text(Label.ANSWER_KEY),
                items(hidden -> new Paragraph(options().cased(hidden.word().display()) + "\u00A0"
                        + arrow(hidden.line().direction())))));
    }

    private List<Item> items(Function<HiddenWord, Content> content) {
        boolean numbered = hasClues();
        return IntStream.range(0, puzzle.words().size())
                .mapToObj(index -> new Item(
                        numbered ? (index + 1) + "." : CHECK_BOX,
                        content.apply(puzzle.words().get(index))))
                .toList();
    }

    private boolean hasClues() {
        return puzzle.words().stream().anyMatch(hidden -> isClued(hidden.word()));
    }

    /** As the direction looks on the page. */
    private String arrow(Direction direction) {
        int across = options().rightToLeft() ? -direction.colStep() : direction.colStep();
        return String.valueOf(ARROWS.get(direction.rowStep() + 1).charAt(across + 1));
    }
}
