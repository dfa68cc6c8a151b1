package dev.wordyard.games.wordle;

import dev.wordyard.content.WordSource;
import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Refusal;
import dev.wordyard.core.json.Fields;
import dev.wordyard.core.json.Json;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.engine.wordle.ListWords;
import dev.wordyard.engine.wordle.Wordle;
import dev.wordyard.engine.words.SpellingRules;
import dev.wordyard.engine.words.WordBank;
import dev.wordyard.engine.words.WordBanks;
import dev.wordyard.games.Draft;
import dev.wordyard.games.Freshness;
import dev.wordyard.games.GameKind;
import dev.wordyard.games.GameOption;
import dev.wordyard.games.NewGame;
import dev.wordyard.games.SampleMove;
import dev.wordyard.games.Session;
import dev.wordyard.games.store.GameInfo;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Wordle in requests and replies. */
public final class WordleKind implements GameKind<Wordle, Wordle.Move> {
    private static final GameOption<Integer> LENGTH =
            GameOption.integer("word_length", WordBank.SHORTEST, WordBank.LONGEST, Optional.of(5));
    private static final GameOption<Boolean> HARD_MODE = GameOption.flag("hard_mode", false);

    private static final GameOption<Boolean> ANY_LENGTH = GameOption.flag("any_length", false);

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
        return List.of(LENGTH, HARD_MODE, ANY_LENGTH);
    }

    @Override
    public Draft<Wordle, Wordle.Move> create(NewGame request) {
        if (request.namesWords()) {
            return fromList(request);
        }
        WordBank bank = banks.find(request.language(), LENGTH.in(request)).orElseThrow();
        Wordle game = Wordle.deal(bank, HARD_MODE.in(request), request.spent(), request.random());
        return new Draft<>(this, game, request.label(this, request.language(), ""));
    }

    private Draft<Wordle, Wordle.Move> fromList(NewGame request) {
        WordSource source = request.words();
        List<String> playable = ListWords.playable(source.terms(), source.language());
        // The usual length yields only where the list has no such word, since a client may count on it.
        Optional<Integer> length = LENGTH.find(request)
                .filter(wanted -> request.options().has(LENGTH.description().name())
                        || (!ANY_LENGTH.in(request) && playable.stream().anyMatch(word -> word.length() == wanted)));
        List<String> words = playable.stream()
                .filter(word -> word.length() == length.orElse(word.length()))
                .toList();
        if (words.isEmpty()) {
            throw new Refusal(
                    ErrorCode.NO_WORDLE_WORDS,
                    "None of these words has "
                            + length.map(String::valueOf).orElse(WordBank.SHORTEST + " to " + WordBank.LONGEST)
                            + " letters of one alphabet.");
        }
        String answer = request.random().pick(words);
        WordBank bank = banks.find(source.language(), answer.length()).orElseThrow();
        Set<String> beyondBank = words.stream()
                .filter(word -> word.length() == answer.length() && !bank.allows(word))
                .collect(Collectors.toSet());
        Wordle game = Wordle.of(
                bank, answer, HARD_MODE.in(request), new ListWords(beyondBank, SpellingRules.of(source.terms())));
        return new Draft<>(this, game, request.label(this, source.language(), source.name()));
    }

    @Override
    public Freshness freshness() {
        return Freshness.NEW_ANSWERS;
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
