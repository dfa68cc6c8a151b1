package dev.wordyard.games.crossword;

import dev.wordyard.content.WordSource;
import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Limits;
import dev.wordyard.core.Refusal;
import dev.wordyard.core.json.Field;
import dev.wordyard.core.json.Fields;
import dev.wordyard.core.json.Inline;
import dev.wordyard.core.json.Json;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.core.json.OmitIfEmpty;
import dev.wordyard.core.json.SnakeCase;
import dev.wordyard.engine.crossword.Crossword;
import dev.wordyard.engine.crossword.CrosswordGenerator;
import dev.wordyard.engine.crossword.CrosswordMove;
import dev.wordyard.engine.crossword.CrosswordMove.Mark;
import dev.wordyard.engine.crossword.CrosswordPuzzle;
import dev.wordyard.engine.crossword.Placement;
import dev.wordyard.engine.grid.Cell;
import dev.wordyard.engine.grid.LeftOut;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Letter;
import dev.wordyard.engine.words.Word;
import dev.wordyard.games.BoardOptions;
import dev.wordyard.games.Draft;
import dev.wordyard.games.GameKind;
import dev.wordyard.games.GameOption;
import dev.wordyard.games.NewGame;
import dev.wordyard.games.Preview;
import dev.wordyard.games.SampleMove;
import dev.wordyard.games.Session;
import dev.wordyard.games.store.GameInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The crossword in requests and replies. */
public final class CrosswordKind implements GameKind<Crossword, CrosswordMove> {
    private static final int LARGEST_BOARD = 25;
    private static final BoardOptions BOARD = BoardOptions.of(12, LARGEST_BOARD, 10);

    @Override
    public String type() {
        return "crossword";
    }

    @Override
    public String page() {
        return "/crossword";
    }

    @Override
    public List<GameOption<?>> options() {
        return List.of(BOARD.size(), BOARD.wordCount());
    }

    @Override
    public Draft<Crossword, CrosswordMove> create(NewGame request) {
        int size = BOARD.size().in(request);
        int wordCount = BOARD.wordCount().in(request);
        WordSource source = request.words(wordCount, size);
        Optional<Preview> preview = Preview.in(request, source);
        CrosswordPuzzle puzzle = preview.map(seen -> layOut(source.entries(), seen))
                .orElseGet(() -> CrosswordGenerator.draw(source.entries(), wordCount, size, request.random()));
        List<Word> placed =
                puzzle.placements().stream().map(each -> each.entry().term()).toList();
        BoardOptions.requireAnyPlaced(placed, preview.flatMap(Preview::gridSize).orElse(size));
        LeftOut leftOut = LeftOut.of(
                source.terms(), preview.isPresent() ? source.entries().size() : wordCount, placed);
        return new Draft<>(
                this, Crossword.start(puzzle.with(leftOut)), request.label(this, source.language(), source.name()));
    }

    private static CrosswordPuzzle layOut(List<Entry> entries, Preview preview) {
        long effort = CrosswordGenerator.FULL_EFFORT;
        return preview.gridSize()
                .map(size -> CrosswordGenerator.generate(entries, size, effort, preview.random()))
                .orElseGet(() -> CrosswordGenerator.generate(entries, effort, preview.random()))
                .puzzle();
    }

    @Override
    public JsonRecord store(Crossword game) {
        return CrosswordForm.of(game);
    }

    @Override
    public Crossword restore(String stored) {
        return Json.read(stored, CrosswordForm.class).toGame();
    }

    @Override
    public CrosswordMove readGuess(Fields body, GameInfo info) {
        if (body.oneOf("word", "letters").equals("letters")) {
            CrosswordMove.Pencil work = new CrosswordMove.Pencil(
                    body.get("letters").list(Limits.GRID_SIZE * Limits.GRID_SIZE, CrosswordKind::readMark));
            return body.flag("finish_if_right", false) ? new CrosswordMove.FinishIfRight(work) : work;
        }
        return new CrosswordMove.Check(
                body.get("number").integer(),
                body.get("direction").choice(Orientation.class) == Orientation.ACROSS,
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
            throw new Refusal(ErrorCode.NO_HINTS, "A crossword in a challenge has no hints.");
        }
        return new CrosswordMove.Reveal(body.find("cell").map(Field::cell));
    }

    @Override
    public JsonRecord view(Session<Crossword, CrosswordMove> session) {
        return CrosswordView.of(session);
    }

    @Override
    public JsonRecord reply(Session<Crossword, CrosswordMove> session, CrosswordMove move, boolean correct) {
        @SnakeCase
        record Reply(
                @Inline JsonRecord view,
                boolean correct,
                @OmitIfEmpty boolean checkAccent) implements JsonRecord {}
        return new Reply(view(session), correct, session.game().isNearMiss(move));
    }

    @Override
    public List<Entry> entriesOf(Crossword game) {
        return game.puzzle().placements().stream().map(Placement::entry).toList();
    }

    @Override
    public List<SampleMove> sampleMoves(Crossword game) {
        Cell first = game.puzzle().placements().get(0).line().start();
        List<SampleMove> moves = new ArrayList<>(List.of(
                SampleMove.guess(
                        Map.of("letters", List.of(Map.of("row", first.row(), "col", first.col(), "letter", "a")))),
                SampleMove.hint(Map.of())));
        Crossword played = game.play(new CrosswordMove.Reveal(Optional.empty())).orThrow();
        for (Placement clue : game.puzzle().placements()) {
            // Its crossings may have solved it.
            if (!played.isSolved(clue)) {
                Word answer = clue.entry().term();
                moves.add(SampleMove.guess(
                        Map.of("number", clue.number(), "direction", Orientation.of(clue), "word", answer.text())));
                played = played.play(new CrosswordMove.Check(clue.number(), clue.isAcross(), answer))
                        .orThrow();
            }
        }
        return moves;
    }
}
