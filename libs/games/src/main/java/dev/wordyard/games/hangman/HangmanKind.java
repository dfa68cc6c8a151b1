package dev.wordyard.games.hangman;

import dev.wordyard.content.WordSource;
import dev.wordyard.core.Digest;
import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Refusal;
import dev.wordyard.core.json.Fields;
import dev.wordyard.core.json.Inline;
import dev.wordyard.core.json.Json;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.engine.hangman.Hangman;
import dev.wordyard.engine.hangman.HangmanMove;
import dev.wordyard.engine.hangman.Level;
import dev.wordyard.engine.hangman.Lineup;
import dev.wordyard.engine.hangman.Round;
import dev.wordyard.engine.hangman.TermCount;
import dev.wordyard.engine.hangman.Warning;
import dev.wordyard.engine.vocabulary.Term;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.Letter;
import dev.wordyard.engine.words.Mention;
import dev.wordyard.games.Draft;
import dev.wordyard.games.GameKind;
import dev.wordyard.games.GameOption;
import dev.wordyard.games.NewGame;
import dev.wordyard.games.OrderedTerms;
import dev.wordyard.games.SampleMove;
import dev.wordyard.games.Session;
import dev.wordyard.games.store.GameInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Hangman in requests and replies. */
public final class HangmanKind implements GameKind<Hangman, HangmanMove> {
    public static final String TYPE = "hangman";

    private static final int WORD_SET_BYTES = 6;
    private static final GameOption<Level> DIFFICULTY = GameOption.choice("difficulty", Level.MIXED);
    private static final GameOption<Integer> TERM_COUNT =
            GameOption.integer("termCount", TermCount.FEWEST, TermCount.MOST, Optional.empty());

    /**
     * The terms on offer for a game, best first.
     *
     * @param count how many rounds the game should have
     * @param modelFailed whether the built-in extractor stood in for a language model
     */
    public record Candidates(String title, Language language, List<Term> terms, int count, boolean modelFailed) {}

    /** Finds terms in the documents that a new game's {@code documentId} or {@code scope} names. */
    public interface Documents {
        Documents NONE = (request, level, askedCount) -> {
            throw new Refusal(ErrorCode.INVALID_FIELD, "Documents cannot be played here. Give listId or categoryId.");
        };

        Candidates candidates(NewGame request, Level level, Optional<Integer> askedCount);
    }

    private final Documents documents;

    public HangmanKind(Documents documents) {
        this.documents = documents;
    }

    @Override
    public String type() {
        return TYPE;
    }

    @Override
    public String page() {
        return "/hangman";
    }

    @Override
    public boolean hasOwnRoutes() {
        return true;
    }

    @Override
    public boolean readsDocuments() {
        return true;
    }

    @Override
    public List<GameOption<?>> options() {
        return List.of(DIFFICULTY, TERM_COUNT);
    }

    @Override
    public Draft<Hangman, HangmanMove> create(NewGame request) {
        Fields options = request.options();
        Level level = DIFFICULTY.in(request);
        Optional<Integer> askedCount = TERM_COUNT.find(request);
        boolean fromDocuments = !request.hasGivenWords()
                && Set.of("documentId", "scope").contains(options.oneOf("documentId", "scope", "listId", "categoryId"));
        Candidates candidates =
                fromDocuments ? documents.candidates(request, level, askedCount) : fromList(request, askedCount);
        Lineup lineup = request.orderedTerms()
                .map(ordered -> Lineup.chooseInOrder(ordered.groups(), level, candidates.count(), request.random()))
                .orElseGet(() -> choose(candidates, level, request.random()))
                .map(chosen -> candidates.modelFailed() ? chosen.with(Warning.MODEL_UNAVAILABLE) : chosen)
                .orElseThrow(() -> new Refusal(
                        ErrorCode.TOO_FEW_TERMS,
                        fromDocuments
                                ? "Hangman needs three terms with definitions, and fewer were found. Add a text that explains its terms, or save the words as a list."
                                : "Hangman needs three terms with at least three "
                                        + Stream.of(Language.values())
                                                .map(Language::englishName)
                                                .collect(Collectors.joining(" or "))
                                        + " letters each, or a list whose language is stated and has an alphabet."));
        Hangman game = Hangman.start(lineup, candidates.language(), request.random());
        return new Draft<>(
                this,
                game,
                request.label(this, candidates.language(), game.withoutSecrets(candidates.title()))
                        .withFullTitle(Optional.of(candidates.title())));
    }

    /** A term that the title gives away is played only when the game would be short without it. */
    private static Optional<Lineup> choose(Candidates candidates, Level level, SeededRandom random) {
        List<Term> unnamed = candidates.terms().stream()
                .filter(term -> !Mention.of(term.entry().term()).isIn(candidates.title()))
                .toList();
        return Lineup.choose(unnamed, level, candidates.count(), random)
                .filter(lineup -> lineup.terms().size() == candidates.count())
                .or(() -> Lineup.choose(candidates.terms(), level, candidates.count(), random));
    }

    private static Candidates fromList(NewGame request, Optional<Integer> askedCount) {
        WordSource source = request.words();
        List<Term> terms = request.random().shuffled(source.entries()).stream()
                .map(Term::of)
                .toList();
        int count = askedCount
                .or(() -> request.orderedTerms()
                        .flatMap(OrderedTerms::usualCount)
                        .map(usual -> Math.max(TermCount.FEWEST, Math.min(TermCount.MOST, usual))))
                .orElse(TermCount.forList(terms.size()));
        return new Candidates(source.name(), source.language(), terms, count, false);
    }

    @Override
    public JsonRecord store(Hangman game) {
        return HangmanForm.of(game);
    }

    @Override
    public Hangman restore(String stored) {
        return Json.read(stored, HangmanForm.class).toGame();
    }

    @Override
    public HangmanMove readGuess(Fields body, GameInfo info) {
        return new HangmanMove.Guess(
                body.get("roundIndex").integer(), body.get("letter").text());
    }

    @Override
    public HangmanMove readHint(Fields body, GameInfo info) {
        int round = body.get("roundIndex").integer();
        return body.find("position")
                .<HangmanMove>map(slot -> new HangmanMove.HintAt(round, slot.integer()))
                .orElse(new HangmanMove.Hint(round));
    }

    @Override
    public JsonRecord view(Session<Hangman, HangmanMove> session) {
        return HangmanView.of(session.game(), session.info());
    }

    @Override
    public JsonRecord reply(Session<Hangman, HangmanMove> session, HangmanMove move, boolean correct) {
        record Reply(@Inline RoundView round, boolean correct, int hintTokensRemaining) implements JsonRecord {}
        Hangman game = session.game();
        int index = move.roundIndex();
        return new Reply(RoundView.of(game.rounds().get(index), game.clues().get(index)), correct, game.hintTokens());
    }

    @Override
    public GameInfo.Outcome describeOutcome(Hangman game, GameInfo.Outcome outcome) {
        String[] terms = game.rounds().stream()
                .map(round -> round.term().entry().term().key())
                .sorted()
                .toArray(String[]::new);
        return outcome.withWordSet(Digest.of(terms).text(WORD_SET_BYTES));
    }

    @Override
    public List<Entry> entriesOf(Hangman game) {
        return game.rounds().stream().map(round -> round.term().entry()).toList();
    }

    @Override
    public List<SampleMove> sampleMoves(Hangman game) {
        List<SampleMove> moves = new ArrayList<>(List.of(SampleMove.hint(Map.of("roundIndex", 0))));
        List<Round> rounds = game.play(new HangmanMove.Hint(0)).orThrow().rounds();
        for (int index = 0; index < rounds.size(); index++) {
            Round round = rounds.get(index);
            for (Letter letter : round.hintOrder()) {
                if (!round.guessed().contains(letter)) {
                    moves.add(SampleMove.guess(Map.of("roundIndex", index, "letter", letter)));
                }
            }
        }
        return moves;
    }
}
