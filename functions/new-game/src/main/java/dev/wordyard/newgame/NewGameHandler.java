package dev.wordyard.newgame;

import dev.wordyard.extraction.HangmanDocuments;
import dev.wordyard.platform.ApiFunction;
import dev.wordyard.platform.GameCatalog;
import dev.wordyard.platform.Platform;
import dev.wordyard.platform.Rehearsal;
import dev.wordyard.platform.games.GameKinds;
import dev.wordyard.platform.games.Games;
import dev.wordyard.platform.games.Setup;
import dev.wordyard.platform.games.WordSources;
import dev.wordyard.platform.games.hangman.HangmanKind;
import dev.wordyard.platform.http.Json;
import dev.wordyard.platform.http.PlayerTokens;
import dev.wordyard.platform.http.Request;
import dev.wordyard.platform.http.Response;
import dev.wordyard.platform.http.Route;
import java.util.List;

/** Issues player tokens and starts games. */
public final class NewGameHandler extends ApiFunction {
    private final GameKinds kinds;
    private final GameKinds hangman;
    private final Games games;
    private final WordSources sources;

    public NewGameHandler() {
        this(Platform.fromEnvironment());
    }

    public NewGameHandler(Platform platform) {
        super(platform);
        this.kinds = GameCatalog.underApiGame(platform.settings());
        HangmanKind hangmanKind = new HangmanKind(new HangmanDocuments(platform));
        this.hangman = GameKinds.only(hangmanKind);
        this.games = platform.games(kinds.and(hangmanKind));
        this.sources = platform.wordSources();
    }

    @Override
    protected List<Route> routes() {
        return List.of(
                Route.post(
                        "/api/players", request -> Response.json(Json.object().with("token", PlayerTokens.issue()))),
                Route.post("/api/game/new", request -> newGame(kinds, request)),
                Route.post("/api/hangman", this::newHangman));
    }

    private Response newHangman(Request request) {
        request.requirePlayer();
        return newGame(hangman, request);
    }

    private Response newGame(GameKinds offered, Request request) {
        return Response.json(games.start(request, () -> offered.create(new Setup(request, request.body(), sources)))
                .view());
    }

    @Override
    protected void rehearse(Rehearsal rehearsal) {
        rehearsal.send("POST", "/api/players", "");
        rehearsal.send("POST", "/api/hangman", "{\"categoryId\": 1}");
        HangmanDocuments.warmUp();
        for (String type : kinds.types()) {
            rehearsal.send(
                    "POST", "/api/game/new", Json.object().with("type", type).toString());
            rehearsal.send(
                    "POST",
                    "/api/game/new",
                    Json.object().with("type", type).with("language", "ru").toString());
        }
    }
}
