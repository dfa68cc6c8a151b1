package dev.wordyard.games.wordle;

import dev.wordyard.core.json.Fields;
import dev.wordyard.core.json.Json;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.engine.wordle.Wordle;
import dev.wordyard.engine.words.WordBank;
import dev.wordyard.engine.words.WordBanks;
import dev.wordyard.games.Draft;
import dev.wordyard.games.GameKind;
import dev.wordyard.games.GameOption;
import dev.wordyard.games.NewGame;
import dev.wordyard.games.SampleMove;
import dev.wordyard.games.Session;
import dev.wordyard.games.store.GameInfo;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Wordle in requests and replies. */
public final class WordleKind implements GameKind<Wordle, Wordle.Move> {
    private static final GameOption<Integer> LENGTH =
            GameOption.integer("word_length", WordBank.SHORTEST, WordBank.LONGEST, Optional.of(5));
    private static final GameOption<Boolean> HARD_MODE = GameOption.flag("hard_mode", false);

    private final WordBanks banks;

    public WordleKind(WordBanks banks) {
        this.banks = banks;
    }

    @Override
    public String type() {
        return "wordle";
    }

    @Override
    public String page() {
        return "/wordle";
    }

    @Override
    public List<GameOption<?>> options() {
        return List.of(LENGTH, HARD_MODE);
    }

    @Override
    public Draft<Wordle, Wordle.Move> create(NewGame request) {
        WordBank bank = banks.find(request.language(), LENGTH.in(request)).orElseThrow();
        Wordle game = Wordle.deal(bank, HARD_MODE.in(request), request.random());
        return new Draft<>(this, game, request.label(this, request.language(), ""));
    }

    @Override
    public JsonRecord store(Wordle game) {
        return WordleForm.of(game);
    }

    @Override
    public Wordle restore(String stored) {
        return Json.read(stored, WordleForm.class).toGame(banks);
    }

    @Override
    public Wordle.Move readGuess(Fields body, GameInfo info) {
        return new Wordle.Guess(body.get("word").word().display());
    }

    @Override
    public Wordle.Move readHint(Fields body, GameInfo info) {
        return new Wordle.Hint();
    }

    @Override
    public JsonRecord view(Session<Wordle, Wordle.Move> session) {
        return WordleView.of(session);
    }

    @Override
    public GameInfo.Outcome describeOutcome(Wordle game, GameInfo.Outcome outcome) {
        return outcome.withGuesses(game.guesses().size());
    }

    @Override
    public List<SampleMove> sampleMoves(Wordle game) {
        return List.of(SampleMove.hint(Map.of()), SampleMove.guess(Map.of("word", game.answer())));
    }
}
