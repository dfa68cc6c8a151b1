package dev.wordyard.solver;

import dev.wordyard.engine.solver.BestGuess;
import dev.wordyard.engine.solver.Matches;
import dev.wordyard.engine.solver.Review;
import dev.wordyard.engine.solver.Solver;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.WordBank;
import dev.wordyard.engine.words.WordBanks;
import dev.wordyard.platform.ApiFunction;
import dev.wordyard.platform.Platform;
import dev.wordyard.platform.Rehearsal;
import dev.wordyard.platform.http.ApiException;
import dev.wordyard.platform.http.Fields;
import dev.wordyard.platform.http.Request;
import dev.wordyard.platform.http.Response;
import dev.wordyard.platform.http.Route;
import dev.wordyard.platform.runtime.ConfiguredBanks;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Advises on a Wordle position, suggests an opening word and reviews a game, in the language of the path. */
public final class SolverHandler extends ApiFunction {
    private static final int DEFAULT_SEARCH_MILLIS = 2000;
    private static final String DEFAULT_LENGTH = "5";
    private static final List<String> LENGTHS = IntStream.rangeClosed(WordBank.SHORTEST, WordBank.LONGEST)
            .mapToObj(Integer::toString)
            .toList();

    private record Opening(Solver solver, boolean hardMode) {}

    private final WordBanks banks;
    private final TimeBudget budget;
    private final Map<WordBank, Solver> solvers = new ConcurrentHashMap<>();
    // An operator's bank has no stored opener, and every visit to the page asks for one.
    private final Map<Opening, BestGuess> openers = new ConcurrentHashMap<>();

    public SolverHandler() {
        this(Platform.fromEnvironment());
    }

    public SolverHandler(Platform platform) {
        super(platform);
        this.banks = ConfiguredBanks.from(platform.settings());
        this.budget =
                new TimeBudget(Duration.ofMillis(platform.settings().integer("SEARCH_MILLIS", DEFAULT_SEARCH_MILLIS)));
    }

    @Override
    protected List<Route> routes() {
        return Stream.concat(routes("/api/solver", Language.ENGLISH), routes("/ru/api/solver", Language.RUSSIAN))
                .toList();
    }

    private Stream<Route> routes(String path, Language language) {
        return Stream.of(
                Route.post(path, request -> advise(Question.read(request.body(), language))),
                Route.post(path + "/review", request -> review(Question.read(request.body(), language))),
                Route.get(path + "/opener", request -> opener(request, language)));
    }

    private Response advise(Question question) {
        return Response.json(budget.spendOn(deadline -> {
            Solver solver = solver(question.language(), question.length());
            Matches matches = solver.matches(question.rows());
            return Views.advice(matches, solver.bestGuess(matches, question.hardMode(), deadline));
        }));
    }

    private Response review(Question question) {
        Review review = budget.spendOn(deadline ->
                solver(question.language(), question.length()).review(question.rows(), question.hardMode(), deadline));
        if (review instanceof Review.Judged judged) {
            return Response.json(Views.review(judged.turns()));
        }
        if (review instanceof Review.Contradictory contradictory) {
            String rows = contradictory.conflictingRows().stream()
                    .map(index -> "rows[" + index + "]")
                    .collect(Collectors.joining(" and "));
            throw ApiException.badRequest(
                    "conflicting_rows", "No answer could have given the colours of " + rows + ".");
        }
        throw ApiException.unusable("no_word_fits", "No word in the word list fits these rows.");
    }

    private Response opener(Request request, Language language) {
        Fields query = request.query();
        String length = query.find("length").map(field -> field.choice(LENGTHS)).orElse(DEFAULT_LENGTH);
        boolean hardMode = query.find("hardMode")
                .map(field -> Boolean.parseBoolean(field.choice(List.of("true", "false"))))
                .orElse(false);
        Solver solver = solver(language, Integer.parseInt(length));
        return Response.json(Views.bestGuess(openers.computeIfAbsent(
                new Opening(solver, hardMode),
                opening -> budget.spendOn(deadline -> solver.opener(hardMode, deadline)))));
    }

    private Solver solver(Language language, int length) {
        return solvers.computeIfAbsent(banks.find(language, length).orElseThrow(), Solver::of);
    }

    @Override
    protected void rehearse(Rehearsal rehearsal) {
        String english = "{\"rows\": [{\"guess\": \"slate\", \"result\": \"xxxxy\"}]";
        rehearsal.send("POST", "/api/solver", english + "}");
        rehearsal.send("POST", "/api/solver", english + ", \"hardMode\": true}");
        rehearsal.send("POST", "/ru/api/solver", "{\"rows\": [{\"guess\": \"норка\", \"result\": \"xyxxx\"}]}");
        rehearsal.send("POST", "/api/solver/review", "{\"rows\": [{\"guess\": \"slate\", \"result\": \"ggggy\"}]}");
    }
}
