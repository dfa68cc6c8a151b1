package dev.wordyard.hangmanturn;

import dev.wordyard.core.Caller;
import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Refusal;
import dev.wordyard.core.json.Inline;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.engine.hangman.Hangman;
import dev.wordyard.engine.hangman.Level;
import dev.wordyard.games.Draft;
import dev.wordyard.games.GameKinds;
import dev.wordyard.games.Games;
import dev.wordyard.games.Session;
import dev.wordyard.games.store.GameInfo;
import dev.wordyard.games.store.GameInfo.Label;
import dev.wordyard.games.store.GameStore;
import dev.wordyard.games.store.TotalsStore;
import dev.wordyard.lambda.Platform;
import dev.wordyard.lambda.Request;
import dev.wordyard.lambda.Response;
import dev.wordyard.lambda.Route;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Everything under /api/hangman/. */
final class HangmanRoutes {
    private record ReplayView(@Inline JsonRecord game, int bestScore) implements JsonRecord {}

    private record RecentView(@Inline HangmanTotals.AttemptView attempt, Optional<Level> difficulty)
            implements JsonRecord {}

    private final GameStore store;
    private final Games games;
    private final TotalsStore totals;

    HangmanRoutes(Platform platform, GameKinds kinds) {
        this.games = new Games(platform.database(), kinds, platform.clock());
        this.store = new GameStore(platform.database(), platform.clock());
        this.totals = new TotalsStore(platform.database(), platform.clock());
    }

    List<Route> routes() {
        return List.of(
                Route.get("/api/hangman/recent", request -> Response.json(recent(request))),
                Route.get(
                        "/api/hangman/{id}",
                        onGame((request, id) -> games.open(request.caller(), id).view())),
                Route.move(
                        "/api/hangman/{id}/guess",
                        onGame((request, id) -> games.guess(request.caller(), id, request.moveKey(), request.body()))),
                Route.move(
                        "/api/hangman/{id}/hint",
                        onGame((request, id) -> games.hint(request.caller(), id, request.moveKey(), request.body()))),
                Route.move(
                        "/api/hangman/{id}/submit",
                        onGame((request, id) -> games.resign(request.caller(), id, request.moveKey())
                                .view())),
                Route.post("/api/hangman/{id}/replay", onGame(this::replay)));
    }

    /** Asks for the token first, so that its absence is a 401 whether or not the game exists. */
    private static Function<Request, Response> onGame(BiFunction<Request, String, JsonRecord> action) {
        return request -> {
            request.caller().requirePlayer();
            return Response.json(action.apply(request, request.path("id")));
        };
    }

    /** The history index does not hold a game's level, so the twenty games themselves are read, in one call. */
    private List<RecentView> recent(Request request) {
        Optional<Level> wanted = request.query().find("difficulty").map(field -> field.choice(Level.class));
        List<HangmanTotals.AttemptView> attempts = totalsOf(request.caller()).recent();
        Map<String, Level> levels = store.findAll(
                        attempts.stream().map(HangmanTotals.AttemptView::id).toList())
                .filter(game -> !game.info().isErased())
                .collect(Collectors.toMap(
                        game -> game.info().id(),
                        game -> ((Hangman) games.open(game).game()).level()));
        return attempts.stream()
                .map(attempt -> new RecentView(attempt, Optional.ofNullable(levels.get(attempt.id()))))
                .filter(game -> wanted.isEmpty() || wanted.equals(game.difficulty()))
                .toList();
    }

    private ReplayView replay(Request request, String id) {
        Caller caller = request.caller();
        Session<?, ?> finished = games.open(caller, id);
        if (!finished.game().isOver()) {
            throw new Refusal(ErrorCode.GAME_NOT_OVER, "Submit this game before replaying it.");
        }
        // The index that lists attempts may not have this one's score yet.
        int best = Math.max(
                finished.game().score(),
                totalsOf(caller).bestScore(finished.info()).orElse(0));
        return new ReplayView(
                games.start(caller, request.creation(), () -> nextAttempt(finished))
                        .view(),
                best);
    }

    /** Unranked and in no challenge, since its player has seen the terms. */
    private static Draft<?, ?> nextAttempt(Session<?, ?> finished) {
        GameInfo info = finished.info();
        Label label = Label.of(info.label().type(), info.label().language(), info.title());
        return finished.again().with(label.unranked().inSeries(HangmanTotals.setOf(info)));
    }

    private HangmanTotals totalsOf(Caller caller) {
        return totals.read(caller.requirePlayer(), TotalsStore.Name.HANGMAN, HangmanTotals.class, HangmanTotals.NONE);
    }
}
