package dev.wordyard.content.crosswordfile;

import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Refusal;
import dev.wordyard.engine.crossword.CrosswordPuzzle;
import dev.wordyard.engine.crossword.Markup;
import dev.wordyard.engine.crossword.PlacedEntry;
import dev.wordyard.engine.grid.Cell;
import dev.wordyard.engine.grid.Grid;
import dev.wordyard.engine.grid.Line;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Letter;
import dev.wordyard.engine.words.SpellingRules;
import dev.wordyard.engine.words.Word;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** A file's grid as either format gives it, from which the puzzle is put together. */
final class Squares {
    private static final int LONGEST_TITLE = 100;
    /** Of all the clues and notes, which keeps a game well within one database item. */
    private static final int MOST_CHARACTERS = 50_000;

    private final int height;
    private final int width;
    private final Map<Cell, Letter> letters = new HashMap<>();
    private final Set<Cell> circled = new HashSet<>();

    Squares(int height, int width, int largestSide) {
        if (height < 1 || width < 1) {
            throw damaged("its grid has no squares");
        }
        if (Math.max(height, width) > largestSide) {
            throw new Refusal(
                    ErrorCode.PUZZLE_TOO_LARGE,
                    "That grid is " + width + " by " + height + ", and may be at most " + largestSide + " by "
                            + largestSide + ".");
        }
        this.height = height;
        this.width = width;
    }

    static Refusal damaged(String why) {
        return new Refusal(ErrorCode.DAMAGED_FILE, "That crossword file is damaged: " + why + ".");
    }

    static Refusal diagramless() {
        return new Refusal(ErrorCode.PUZZLE_DIAGRAMLESS, "That is a diagramless puzzle, which cannot be played here.");
    }

    static Refusal unsolved(String why) {
        return new Refusal(
                ErrorCode.PUZZLE_HAS_NO_SOLUTION,
                "That puzzle's solution is " + why + ", so its answers cannot be checked.");
    }

    static Refusal unsupported(String what) {
        return new Refusal(ErrorCode.PUZZLE_UNSUPPORTED, "That puzzle has " + what + ", which cannot be played here.");
    }

    void put(Cell cell, String solution, boolean hasCircle) {
        letters.put(
                cell,
                Letter.inSquare(solution.length() > Letter.MOST_IN_SQUARE * 4 ? "" : solution)
                        .orElseThrow(() ->
                                unsupported("a square that is blank, or has more letters than " + Letter.MOST_IN_SQUARE
                                        + " (row " + (cell.row() + 1) + ", column " + (cell.col() + 1) + ")")));
        if (hasCircle) {
            circled.add(cell);
        }
    }

    /** In the order of their numbers, across before down. */
    List<Line> slots() {
        return Line.runsIn(Grid.of(height, width, letters::containsKey));
    }

    /** @param clues one for each of the {@link #slots} */
    CrosswordFile withTexts(List<String> clues, String title, List<String> credits, String notes) {
        List<Line> slots = slots();
        String credit =
                credits.stream().map(Word::tidy).filter(text -> !text.isEmpty()).collect(Collectors.joining(" · "));
        if (slots.isEmpty()) {
            throw unsupported("no answer of two letters or more");
        }
        if (String.join("", clues).length() + title.length() + credit.length() + notes.length() > MOST_CHARACTERS) {
            throw new Refusal(
                    ErrorCode.PUZZLE_TOO_LARGE,
                    "A puzzle's clues and notes may have " + MOST_CHARACTERS + " characters in all.");
        }
        List<PlacedEntry> entries = new ArrayList<>();
        Set<Cell> inAnswers = new HashSet<>();
        for (Line slot : slots) {
            entries.add(new PlacedEntry(new Entry(answerIn(slot), Word.tidy(clues.get(entries.size()))), slot));
            inAnswers.addAll(slot.cells());
        }
        if (inAnswers.size() < letters.size()) {
            throw unsupported("a square that is in no answer");
        }
        Map<Cell, Letter> rebus = new HashMap<>(letters);
        rebus.values().removeIf(letter -> !letter.isRebus());
        // A long title often holds the puzzle's instructions, so what is cut from it must still be shown.
        String lines = (title.length() > LONGEST_TITLE ? title + "\n" + notes : notes)
                .lines()
                .map(Word::tidy)
                .collect(Collectors.joining("\n"))
                .strip();
        int[] name = Word.tidy(title).codePoints().limit(LONGEST_TITLE).toArray();
        return new CrosswordFile(
                new String(name, 0, name.length),
                CrosswordPuzzle.of(height, width, entries).with(new Markup(Set.of(), circled, rebus, credit, lines)));
    }

    /** It is shown whole, and has one letter for each square: a rebus square's first. */
    private Word answerIn(Line slot) {
        List<Letter> squares = slot.cells().stream()
                .map(cell -> Objects.requireNonNull(letters.get(cell)))
                .toList();
        Word answer = Word.of(
                squares.stream().map(Letter::glyph).collect(Collectors.joining()),
                squares.stream().map(letter -> letter.first().glyph()).collect(Collectors.joining()),
                SpellingRules.NONE);
        if (answer.length() != slot.length()) {
            throw unsupported("letters that join up from one square to the next");
        }
        return answer;
    }
}
