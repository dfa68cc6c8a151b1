package dev.wordyard.platform.games.hangman;

import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.engine.hangman.Hangman;
import dev.wordyard.engine.hangman.HangmanMove;
import dev.wordyard.engine.hangman.Level;
import dev.wordyard.engine.hangman.Lineup;
import dev.wordyard.engine.hangman.TermCount;
import dev.wordyard.engine.hangman.Warning;
import dev.wordyard.engine.vocabulary.Term;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.Mention;
import dev.wordyard.platform.games.Draft;
import dev.wordyard.platform.games.GameKind;
import dev.wordyard.platform.games.Session;
import dev.wordyard.platform.games.Setup;
import dev.wordyard.platform.games.WordSource;
import dev.wordyard.platform.http.ApiException;
import dev.wordyard.platform.http.Fields;
import dev.wordyard.platform.http.JsonObject;
import dev.wordyard.platform.store.GameInfo;
import java.util.List;
import java.util.Optional;

/** Hangman in requests and replies. */
public final class HangmanKind implements GameKind<Hangman, HangmanMove> {
    /**
     * The terms on offer for a game, best first.
     *
     * @param count how many rounds the game should have
     * @param modelFailed whether the built-in extractor stood in for a language model
     */
    public record Candidates(String title, Language language, List<Term> terms, int count, boolean modelFailed) {}

    /** Finds terms in the documents that a new game's {@code documentId} or {@code scope} names. */
    public interface Documents {
        Candidates candidates(Setup setup, Level level, Optional<Integer> askedCount);
    }

    private final Documents documents;

    public HangmanKind(Documents documents) {
        this.documents = documents;
    }

    /** For a function that plays games but is never asked to make one from a document, and so carries no model. */
    public static HangmanKind withoutDocuments() {
        return new HangmanKind((setup, level, askedCount) -> {
            throw ApiException.badRequest(
                    "invalid_field", "Documents cannot be played here. Give listId or categoryId.");
        });
    }

    @Override
    public String type() {
        return "hangman";
    }

    @Override
    public Draft<Hangman, HangmanMove> create(Setup setup) {
        Fields options = setup.options();
        Level level = options.find("difficulty")
                .map(field -> field.choice(Level.class))
                .orElse(Level.MIXED);
        Optional<Integer> askedCount =
                options.find("termCount").map(field -> field.integer(TermCount.FEWEST, TermCount.MOST));
        Candidates candidates = switch (options.oneOf("documentId", "scope", "listId", "categoryId")) {
            case "documentId", "scope" -> documents.candidates(setup, level, askedCount);
            default -> fromList(setup, askedCount);
        };
        Lineup lineup = choose(candidates, level, setup.random())
                .map(chosen -> candidates.modelFailed() ? chosen.with(Warning.MODEL_UNAVAILABLE) : chosen)
                .orElseThrow(() -> ApiException.unusable(
                        "too_few_terms",
                        "Hangman needs three terms with at least three English or Russian letters each."));
        Hangman game = Hangman.start(lineup, setup.random());
        return new Draft<>(
                this, game, setup.label(this, candidates.language(), game.withoutSecrets(candidates.title())));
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

    private static Candidates fromList(Setup setup, Optional<Integer> askedCount) {
        WordSource source = setup.words();
        List<Term> terms =
                setup.random().shuffled(source.entries()).stream().map(Term::of).toList();
        int count = askedCount.orElse(TermCount.forList(terms.size()));
        return new Candidates(source.name(), source.language(), terms, count, false);
    }

    @Override
    public JsonObject store(Hangman game) {
        return HangmanForm.write(game);
    }

    @Override
    public Hangman restore(Fields stored) {
        return HangmanForm.read(stored);
    }

    @Override
    public HangmanMove readGuess(Fields body, GameInfo info) {
        return new HangmanMove.Guess(
                body.get("roundIndex").integer(), body.get("letter").text());
    }

    @Override
    public HangmanMove readHint(Fields body, GameInfo info) {
        return new HangmanMove.Hint(body.get("roundIndex").integer());
    }

    @Override
    public JsonObject view(Session<Hangman, HangmanMove> session) {
        return HangmanView.game(session.game(), session.info());
    }

    @Override
    public JsonObject reply(Session<Hangman, HangmanMove> session, HangmanMove move, boolean correct) {
        Hangman game = session.game();
        int index = move.roundIndex();
        return HangmanView.round(game.rounds().get(index), game.clues().get(index))
                .with("correct", correct)
                .with("hintTokensRemaining", game.hintTokens());
    }
}
