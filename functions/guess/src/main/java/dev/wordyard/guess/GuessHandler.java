package dev.wordyard.guess;

import dev.wordyard.platform.ApiFunction;
import dev.wordyard.platform.GameCatalog;
import dev.wordyard.platform.Platform;
import dev.wordyard.platform.Rehearsal;
import dev.wordyard.platform.games.GameKinds;
import dev.wordyard.platform.games.Games;
import dev.wordyard.platform.http.Json;
import dev.wordyard.platform.http.Response;
import dev.wordyard.platform.http.Route;
import java.util.List;

/** Shows and plays the games under /api/game. */
public final class GuessHandler extends ApiFunction {
    /** Each game takes at least one of these, and refuses the rest. */
    private static final List<String> SAMPLE_GUESSES = List.of(
            "{\"cells\": [{\"row\": 0, \"col\": 0}, {\"row\": 0, \"col\": 1}]}",
            "{\"cell\": {\"row\": 0, \"col\": 0}}",
            "{\"letter\": \"e\"}",
            "{\"word\": \"tiger\"}",
            "{\"number\": 1, \"direction\": \"across\", \"word\": \"tiger\"}");

    private final GameKinds kinds;
    private final Games games;

    public GuessHandler() {
        this(Platform.fromEnvironment());
    }

    public GuessHandler(Platform platform) {
        super(platform);
        this.kinds = GameCatalog.underApiGame(platform.settings());
        this.games = platform.games(kinds);
    }

    @Override
    protected List<Route> routes() {
        return List.of(
                Route.get(
                        "/api/game/{id}",
                        request -> Response.json(
                                games.open(request, request.path("id")).view())),
                Route.move("/api/game/{id}/guess", request -> Response.json(games.guess(request, request.path("id")))),
                Route.move("/api/game/{id}/hint", request -> Response.json(games.hint(request, request.path("id")))),
                Route.move(
                        "/api/game/{id}/resign",
                        request -> Response.json(
                                games.resign(request, request.path("id")).view())));
    }

    @Override
    protected void rehearse(Rehearsal rehearsal) {
        for (String type : kinds.types()) {
            String game = "/api/game/"
                    + rehearsal.startGame(
                            kinds, Json.object().with("type", type).toString());
            rehearsal.send("GET", game, "");
            SAMPLE_GUESSES.forEach(guess -> rehearsal.send("POST", game + "/guess", guess));
            rehearsal.send("POST", game + "/hint", "");
            rehearsal.send("POST", game + "/resign", "");
        }
    }
}
