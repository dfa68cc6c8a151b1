package dev.wordyard.hangmanturn;

import dev.wordyard.platform.ApiFunction;
import dev.wordyard.platform.Platform;
import dev.wordyard.platform.Rehearsal;
import dev.wordyard.platform.games.Draft;
import dev.wordyard.platform.games.GameKinds;
import dev.wordyard.platform.games.Games;
import dev.wordyard.platform.games.Session;
import dev.wordyard.platform.games.hangman.HangmanKind;
import dev.wordyard.platform.http.ApiException;
import dev.wordyard.platform.http.JsonObject;
import dev.wordyard.platform.http.Request;
import dev.wordyard.platform.http.Response;
import dev.wordyard.platform.http.Route;
import dev.wordyard.platform.store.GameInfo;
import dev.wordyard.platform.store.GameInfo.Label;
import dev.wordyard.platform.store.GameStore;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Shows, plays and replays hangman games. They are made in the new-game function, which can read documents. */
public final class HangmanTurnHandler extends ApiFunction {
    private final HangmanKind hangman = HangmanKind.withoutDocuments();
    private final GameKinds kinds = GameKinds.only(hangman);
    private final Games games;
    private final GameStore store;

    public HangmanTurnHandler() {
        this(Platform.fromEnvironment());
    }

    public HangmanTurnHandler(Platform platform) {
        super(platform);
        this.games = platform.games(kinds);
        this.store = platform.gameStore();
    }

    @Override
    protected List<Route> routes() {
        return List.of(
                Route.get(
                        "/api/hangman/recent",
                        request -> Response.json(attemptsOf(request).recent())),
                Route.get(
                        "/api/hangman/{id}",
                        onGame((request, id) -> games.open(request, id).view())),
                Route.move("/api/hangman/{id}/guess", onGame(games::guess)),
                Route.move("/api/hangman/{id}/hint", onGame(games::hint)),
                Route.move(
                        "/api/hangman/{id}/submit",
                        onGame((request, id) -> games.resign(request, id).view())),
                Route.post("/api/hangman/{id}/replay", onGame(this::replay)));
    }

    /** Asks for the token first, so that its absence is a 401 whether or not the game exists. */
    private static Function<Request, Response> onGame(BiFunction<Request, String, JsonObject> action) {
        return request -> {
            request.requirePlayer();
            return Response.json(action.apply(request, request.path("id")));
        };
    }

    private JsonObject replay(Request request, String id) {
        Session<?, ?> finished = games.open(request, id);
        if (!finished.game().isOver()) {
            throw ApiException.badRequest("game_not_over", "Submit this game before replaying it.");
        }
        // The index that lists attempts may not have this one's score yet.
        int best = Math.max(
                finished.game().score(),
                attemptsOf(request).bestScore(finished.info()).orElse(0));
        return games.start(request, () -> nextAttempt(finished)).view().with("bestScore", best);
    }

    /** Unranked and in no challenge, since its player has seen the terms. */
    private static Draft<?, ?> nextAttempt(Session<?, ?> finished) {
        GameInfo info = finished.info();
        Label label = Label.of(
                info.label().type(), info.label().language(), info.label().title());
        return finished.again().with(label.unranked().inSeries(Attempts.setOf(info)));
    }

    private Attempts attemptsOf(Request request) {
        return new Attempts(store.history(request.requirePlayer())
                .filter(game -> game.label().type().equals(hangman.type()))
                .toList());
    }

    @Override
    protected void rehearse(Rehearsal rehearsal) {
        String game = "/api/hangman/" + rehearsal.startGame(kinds, "{\"categoryId\": 1}");
        rehearsal.send("GET", game, "");
        rehearsal.send("POST", game + "/guess", "{\"roundIndex\": 0, \"letter\": \"e\"}");
        rehearsal.send("POST", game + "/hint", "{\"roundIndex\": 0}");
        rehearsal.send("POST", game + "/submit", "");
        rehearsal.send("POST", game + "/replay", "");
        rehearsal.send("GET", "/api/hangman/recent", "");
    }
}
