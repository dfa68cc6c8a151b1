package dev.wordyard.games.crossword;

import dev.wordyard.content.ClueBanks;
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
import dev.wordyard.engine.crossword.CrosswordMove;
import dev.wordyard.engine.crossword.CrosswordMove.Mark;
import dev.wordyard.engine.crossword.Placement;
import dev.wordyard.engine.grid.Cell;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Letter;
import dev.wordyard.engine.words.Word;
import dev.wordyard.games.Draft;
import dev.wordyard.games.Freshness;
import dev.wordyard.games.GameKind;
import dev.wordyard.games.GameOption;
import dev.wordyard.games.NewGame;
import dev.wordyard.games.SampleMove;
import dev.wordyard.games.Session;
import dev.wordyard.games.store.GameInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The crossword in requests and replies. */
public final class CrosswordKind implements GameKind<Crossword, CrosswordMove> {
    private final CrosswordMaker maker;

    public CrosswordKind(ClueBanks banks) {
        this.maker = new CrosswordMaker(banks);
    }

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
        return CrosswordMaker.OPTIONS;
    }

    @Override
    public Draft<Crossword, CrosswordMove> create(NewGame request) {
        CrosswordMaker.Made made = maker.make(this, request);
        return new Draft<>(this, Crossword.start(made.puzzle()), made.label());
    }

    @Override
    public Freshness freshness() {
        return Freshness.NEW_CLUES;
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
                .map(Field::square);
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
        return game.puzzle().ownEntries();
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
