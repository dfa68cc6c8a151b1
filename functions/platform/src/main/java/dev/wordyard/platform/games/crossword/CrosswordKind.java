package dev.wordyard.platform.games.crossword;

import dev.wordyard.engine.crossword.Clue;
import dev.wordyard.engine.crossword.Crossword;
import dev.wordyard.engine.crossword.CrosswordGenerator;
import dev.wordyard.engine.crossword.CrosswordMove;
import dev.wordyard.engine.crossword.CrosswordMove.Mark;
import dev.wordyard.engine.crossword.CrosswordPuzzle;
import dev.wordyard.engine.crossword.Placement;
import dev.wordyard.engine.grid.Cell;
import dev.wordyard.engine.words.Letter;
import dev.wordyard.platform.games.BoardOptions;
import dev.wordyard.platform.games.Draft;
import dev.wordyard.platform.games.GameKind;
import dev.wordyard.platform.games.Session;
import dev.wordyard.platform.games.Setup;
import dev.wordyard.platform.games.WordSource;
import dev.wordyard.platform.http.ApiException;
import dev.wordyard.platform.http.Field;
import dev.wordyard.platform.http.Fields;
import dev.wordyard.platform.http.Json;
import dev.wordyard.platform.http.JsonObject;
import dev.wordyard.platform.store.GameInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The crossword in requests and replies. */
public final class CrosswordKind implements GameKind<Crossword, CrosswordMove> {
    private static final BoardOptions USUAL = new BoardOptions(12, 10);
    private static final int LARGEST_BOARD = 25;

    private static final String ACROSS = "across";
    private static final String DOWN = "down";

    @Override
    public String type() {
        return "crossword";
    }

    @Override
    public Draft<Crossword, CrosswordMove> create(Setup setup) {
        BoardOptions board = USUAL.asAskedIn(setup.options(), LARGEST_BOARD);
        WordSource source = setup.words();
        CrosswordPuzzle puzzle =
                CrosswordGenerator.draw(source.entries(), board.wordCount(), board.size(), setup.random());
        board.requireAnyPlaced(puzzle.placements());
        return new Draft<>(this, Crossword.start(puzzle), setup.label(this, source.language(), source.name()));
    }

    @Override
    public JsonObject store(Crossword game) {
        return CrosswordForm.write(game);
    }

    @Override
    public Crossword restore(Fields stored) {
        return CrosswordForm.read(stored);
    }

    @Override
    public CrosswordMove readGuess(Fields body, GameInfo info) {
        if (body.oneOf("word", "letters").equals("letters")) {
            return new CrosswordMove.Pencil(
                    body.get("letters").list(LARGEST_BOARD * LARGEST_BOARD, CrosswordKind::readMark));
        }
        return new CrosswordMove.Check(
                body.get("number").integer(),
                body.get("direction").choice(List.of(ACROSS, DOWN)).equals(ACROSS),
                body.get("word").word());
    }

    private static Mark readMark(Field mark) {
        Optional<Letter> letter = mark.object()
                .find("letter")
                .filter(field -> !field.text().isEmpty())
                .map(Field::letter);
        return new Mark(mark.cell(), letter);
    }

    @Override
    public CrosswordMove readHint(Fields body, GameInfo info) {
        if (info.inChallenge()) {
            throw ApiException.badRequest("no_hints", "A crossword in a challenge has no hints.");
        }
        return new CrosswordMove.Reveal(body.find("cell").map(Field::cell));
    }

    @Override
    public JsonObject view(Session<Crossword, CrosswordMove> session) {
        Crossword game = session.game();
        CrosswordPuzzle puzzle = game.puzzle();
        List<Cell> revealed = puzzle.grid().cells().stream()
                .filter(game.progress().revealed()::contains)
                .toList();
        return session.commonView()
                .with("board_size", puzzle.size())
                .with("category", session.info().label().title())
                .with("grid", rows(puzzle, game::letterAt))
                .with(
                        "clues",
                        puzzle.placements().stream()
                                .map(each -> view(game, each))
                                .toList())
                .with("revealed", revealed)
                .with("wrong_checks", game.progress().wrongChecks())
                .withIf(game.isOver(), "solution", rows(puzzle, puzzle::letterAt));
    }

    /** A block is null, and a cell without a letter is "". */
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

    private static JsonObject view(Crossword game, Placement placement) {
        Clue clue = Clue.of(placement.entry());
        boolean solved = game.isSolved(placement);
        return Json.object()
                .with("number", placement.number())
                .with("direction", placement.isAcross() ? ACROSS : DOWN)
                .with("row", placement.line().start().row())
                .with("col", placement.line().start().col())
                .with("length", placement.line().length())
                .with("clue", clue.text())
                .with("anagram", clue.anagram())
                .with("enumeration", clue.enumeration())
                .with("solved", solved)
                .withIf(
                        solved || game.isOver(),
                        "answer",
                        placement.entry().term().display());
    }
}
