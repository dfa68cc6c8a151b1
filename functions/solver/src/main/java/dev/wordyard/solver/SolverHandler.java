package dev.wordyard.solver;

import dev.wordyard.content.ConfiguredBanks;
import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Refusal;
import dev.wordyard.core.json.Fields;
import dev.wordyard.core.json.Json;
import dev.wordyard.engine.solver.Adviser;
import dev.wordyard.engine.solver.Footing;
import dev.wordyard.engine.solver.Play;
import dev.wordyard.engine.solver.Replay;
import dev.wordyard.engine.solver.Review;
import dev.wordyard.engine.solver.Solver;
import dev.wordyard.engine.wordle.Feedback;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.WordBank;
import dev.wordyard.engine.words.WordBanks;
import dev.wordyard.lambda.ApiFunction;
import dev.wordyard.lambda.Platform;
import dev.wordyard.lambda.Rehearsal;
import dev.wordyard.lambda.Request;
import dev.wordyard.lambda.Response;
import dev.wordyard.lambda.Route;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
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

    private record Opening(Solver solver, Footing footing, boolean hardMode) {}

    private final WordBanks banks;
    private final TimeBudget budget;
    private final Map<WordBank, Solver> solvers = new ConcurrentHashMap<>();
    // An operator's bank has no stored opener, and every visit to the page asks for one.
    private final Map<Opening, Play> openers = new ConcurrentHashMap<>();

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
    protected List<Route> routes(Platform platform) {
        return Stream.of(Language.values())
                .flatMap(language -> routes(language.pathPrefix() + "/api/solver", language))
                .toList();
    }

    private Stream<Route> routes(String path, Language language) {
        return Stream.of(
                Route.post(path, request -> advise(SolverRequest.read(request.body(), language))),
                Route.post(path + "/review", request -> review(SolverRequest.read(request.body(), language))),
                Route.get(path + "/opener", request -> opener(request, language))
                        .cachedFor(Duration.ofMinutes(5)));
    }

    private Response advise(SolverRequest board) {
        return Response.json(AdviceView.of(
                budget.spendOn(deadline -> adviser(board).advise(board.rows(), deadline)), board.footing()));
    }

    private Response review(SolverRequest board) {
        Replay replay = budget.spendOn(deadline -> adviser(board).review(board.rows(), deadline));
        Review review = replay.review();
        if (review instanceof Review.Judged judged) {
            return Response.json(ReviewView.of(judged.turns(), replay.choices()));
        }
        if (review instanceof Review.Contradictory contradictory) {
            String rows = contradictory.conflictingRows().stream()
                    .map(index -> "rows[" + index + "]")
                    .collect(Collectors.joining(" and "));
            throw new Refusal(ErrorCode.CONFLICTING_ROWS, "No answer could have given the colours of " + rows + ".");
        }
        throw new Refusal(ErrorCode.NO_WORD_FITS, "No word in the word list fits these rows.");
    }

    private Response opener(Request request, Language language) {
        Fields query = request.query();
        String length = query.find("length").map(field -> field.choice(LENGTHS)).orElse(DEFAULT_LENGTH);
        boolean hardMode = flag(query, "hardMode");
        Footing footing = SolverRequest.footing(flag(query, "likelihood"), flag(query, "familiar"));
        Solver solver = solver(language, Integer.parseInt(length));
        return Response.json(BestGuessView.of(openers.computeIfAbsent(
                new Opening(solver, footing, hardMode),
                opening -> budget.spendOn(solver.adviser(footing, hardMode, Set.of())::opener))));
    }

    private static boolean flag(Fields query, String name) {
        return query.find(name)
                .map(field -> Boolean.parseBoolean(field.choice(List.of("true", "false"))))
                .orElse(false);
    }

    private Adviser adviser(SolverRequest board) {
        return solver(board.language(), board.length()).adviser(board.footing(), board.hardMode(), board.ruledOut());
    }

    private Solver solver(Language language, int length) {
        return solvers.computeIfAbsent(banks.find(language, length).orElseThrow(), Solver::of);
    }

    @Override
    protected void rehearse(Rehearsal rehearsal) {
        for (Language language : Language.values()) {
            List<String> answers = banks.find(language, Integer.parseInt(DEFAULT_LENGTH))
                    .orElseThrow()
                    .answers();
            String guess = answers.get(answers.size() / 2);
            List<Map<String, String>> rows =
                    List.of(Map.of("guess", guess, "result", Feedback.of(guess, answers.get(0))));
            String path = language.pathPrefix() + "/api/solver";
            rehearsal.send("POST", path, Json.write(Map.of("rows", rows, "likelihood", true)));
            if (language == Language.DEFAULT) {
                rehearsal.send("POST", path, Json.write(Map.of("rows", rows, "hardMode", true)));
                rehearsal.send("POST", path + "/review", Json.write(Map.of("rows", rows, "familiar", true)));
            }
        }
    }
}
