package dev.wordyard.games.crossword;

import dev.wordyard.core.json.Inline;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.core.json.OmitIfEmpty;
import dev.wordyard.core.json.SnakeCase;
import dev.wordyard.engine.crossword.Clue;
import dev.wordyard.engine.crossword.Crossword;
import dev.wordyard.engine.crossword.CrosswordPuzzle;
import dev.wordyard.engine.crossword.Placement;
import dev.wordyard.engine.grid.Cell;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.Letter;
import dev.wordyard.games.CommonView;
import dev.wordyard.games.LeftOutView;
import dev.wordyard.games.Session;
import dev.wordyard.games.SpellingView;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a crossword's player may see. In a grid, a block is null and a cell without a letter is "". */
@SnakeCase
record CrosswordView(
        @Inline CommonView common,
        int boardSize,
        String category,
        List<List<@Nullable String>> grid,
        List<ClueView> clues,
        List<Cell> revealed,
        int wrongChecks,
        boolean alphabetOnly,
        @OmitIfEmpty List<Cell> circled,
        @OmitIfEmpty boolean hasRebus,
        @OmitIfEmpty String credit,
        @OmitIfEmpty String notes,
        @Inline SpellingView spelling,
        @Inline LeftOutView leftOut,
        Optional<List<List<@Nullable String>>> solution)
        implements JsonRecord {
    record ClueView(
            int number,
            Orientation direction,
            int row,
            int col,
            int length,
            String clue,
            Optional<String> picture,
            boolean anagram,
            String enumeration,
            boolean solved,
            @OmitIfEmpty boolean added,
            Optional<String> answer)
            implements JsonRecord {}

    static CrosswordView of(Session<Crossword, ?> session) {
        Crossword game = session.game();
        CrosswordPuzzle puzzle = game.puzzle();
        return new CrosswordView(
                CommonView.of(session),
                puzzle.size(),
                session.info().label().title(),
                rows(puzzle, game::letterAt),
                puzzle.placements().stream().map(each -> clue(game, each)).toList(),
                puzzle.grid().cells().stream()
                        .filter(game.progress().revealed()::contains)
                        .toList(),
                game.progress().wrongChecks(),
                isSpelledIn(session.info().label().language(), puzzle),
                puzzle.grid().cells().stream()
                        .filter(puzzle.markup().circled()::contains)
                        .toList(),
                !puzzle.markup().rebus().isEmpty(),
                puzzle.markup().credit(),
                puzzle.markup().notes(),
                SpellingView.of(puzzle.rules()),
                LeftOutView.of(puzzle.leftOut()),
                game.isOver() ? Optional.of(rows(puzzle, puzzle::letterAt)) : Optional.empty());
    }

    private static boolean isSpelledIn(Language language, CrosswordPuzzle puzzle) {
        return puzzle.placements().stream()
                .flatMap(placement -> placement.entry().term().letters().stream())
                .allMatch(letter -> language.has(letter) || language.has(letter.plain()));
    }

    private static List<List<@Nullable String>> rows(CrosswordPuzzle puzzle, Function<Cell, Optional<Letter>> shown) {
        List<List<@Nullable String>> rows = new ArrayList<>();
        for (int row = 0; row < puzzle.height(); row++) {
            List<@Nullable String> cells = new ArrayList<>();
            for (int col = 0; col < puzzle.width(); col++) {
                Cell cell = new Cell(row, col);
                String letter = shown.apply(cell).map(Letter::glyph).orElse("");
                cells.add(puzzle.letterAt(cell).isPresent() ? letter : null);
            }
            rows.add(cells);
        }
        return rows;
    }

    private static ClueView clue(Crossword game, Placement placement) {
        Clue clue = Clue.of(placement.entry());
        Cell start = placement.line().start();
        boolean solved = game.isSolved(placement);
        return new ClueView(
                placement.number(),
                Orientation.of(placement),
                start.row(),
                start.col(),
                placement.line().length(),
                clue.text(),
                placement.entry().term().picture(),
                clue.anagram(),
                clue.enumeration(),
                solved,
                game.puzzle().isAdded(placement),
                solved || game.isOver() ? Optional.of(placement.entry().term().display()) : Optional.empty());
    }
}
