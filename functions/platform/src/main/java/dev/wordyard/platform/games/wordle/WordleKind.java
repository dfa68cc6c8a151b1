package dev.wordyard.platform.games.wordle;

import dev.wordyard.engine.wordle.Row;
import dev.wordyard.engine.wordle.Wordle;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.WordBank;
import dev.wordyard.engine.words.WordBanks;
import dev.wordyard.platform.games.Draft;
import dev.wordyard.platform.games.GameKind;
import dev.wordyard.platform.games.Session;
import dev.wordyard.platform.games.Setup;
import dev.wordyard.platform.http.Field;
import dev.wordyard.platform.http.Fields;
import dev.wordyard.platform.http.Json;
import dev.wordyard.platform.http.JsonObject;
import dev.wordyard.platform.store.GameInfo;

/** Wordle in requests, replies and storage. */
public final class WordleKind implements GameKind<Wordle, Wordle.Move> {
    private static final int DEFAULT_LENGTH = 5;

    private final WordBanks banks;

    public WordleKind(WordBanks banks) {
        this.banks = banks;
    }

    @Override
    public String type() {
        return "wordle";
    }

    @Override
    public Draft<Wordle, Wordle.Move> create(Setup setup) {
        Fields options = setup.options();
        int length = options.find("word_length")
                .map(field -> field.integer(WordBank.SHORTEST, WordBank.LONGEST))
                .orElse(DEFAULT_LENGTH);
        Wordle game = Wordle.deal(bank(setup.language(), length), options.flag("hard_mode", false), setup.random());
        return new Draft<>(this, game, setup.label(this, setup.language(), ""));
    }

    /** The bank is not stored: a game is played on with whichever bank has its language and length. */
    @Override
    public JsonObject store(Wordle game) {
        return Json.object()
                .with("language", game.bank().language())
                .with("answer", game.answer())
                .with("hard", game.hardMode())
                .with("guesses", game.guesses())
                .with("hints", game.hints())
                .with("resigned", game.resigned());
    }

    @Override
    public Wordle restore(Fields stored) {
        String answer = stored.get("answer").text();
        return new Wordle(
                bank(stored.get("language").language(), answer.length()),
                answer,
                stored.get("hard").flag(),
                stored.get("guesses").list(Field::text),
                stored.get("hints").list(Field::integer),
                stored.get("resigned").flag());
    }

    private WordBank bank(Language language, int length) {
        return banks.find(language, length).orElseThrow();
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
    public JsonObject view(Session<Wordle, Wordle.Move> session) {
        Wordle game = session.game();
        return session.commonView()
                .with("word_length", game.answer().length())
                .with("hard_mode", game.hardMode())
                .with("rows", game.rows().stream().map(WordleKind::view).toList())
                .with(
                        "hints",
                        game.hints().stream()
                                .map(place -> hintView(game, place))
                                .toList())
                .with("hints_left", game.hintsLeft())
                .withIf(game.isOver(), "answer", game.answer())
                .withIf(game.isOver(), "won", game.isWon());
    }

    private static JsonObject view(Row row) {
        return Json.object().with("guess", row.guess()).with("result", row.result());
    }

    private static JsonObject hintView(Wordle game, int place) {
        return Json.object()
                .with("position", place)
                .with("letter", game.answer().substring(place, place + 1));
    }
}
