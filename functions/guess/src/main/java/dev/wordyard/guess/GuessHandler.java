package dev.wordyard.guess;

import dev.wordyard.content.ConfiguredBanks;
import dev.wordyard.content.WordSources;
import dev.wordyard.core.Creation;
import dev.wordyard.core.json.Json;
import dev.wordyard.engine.words.Language;
import dev.wordyard.games.Draft;
import dev.wordyard.games.GameKind;
import dev.wordyard.games.GameKinds;
import dev.wordyard.games.Games;
import dev.wordyard.games.SampleGame;
import dev.wordyard.games.catalog.GameCatalog;
import dev.wordyard.lambda.ApiFunction;
import dev.wordyard.lambda.Platform;
import dev.wordyard.lambda.Rehearsal;
import dev.wordyard.lambda.Response;
import dev.wordyard.lambda.Route;
import java.util.List;

/** Shows and plays the games under /api/game. */
public final class GuessHandler extends ApiFunction {
    private final GameKinds kinds;

    public GuessHandler() {
        this(Platform.fromEnvironment());
    }

    public GuessHandler(Platform platform) {
        super(platform);
        this.kinds = GameCatalog.of(ConfiguredBanks.from(platform.settings())).withSharedRoutes();
    }

    @Override
    protected List<Route> routes(Platform platform) {
        Games games = new Games(platform.database(), kinds, platform.clock());
        return List.of(
                Route.get(
                        "/api/game/{id}",
                        request -> Response.json(
                                games.open(request.caller(), request.path("id")).view())),
                Route.move(
                        "/api/game/{id}/guess",
                        request -> Response.json(
                                games.guess(request.caller(), request.path("id"), request.moveKey(), request.body()))),
                Route.move(
                        "/api/game/{id}/hint",
                        request -> Response.json(
                                games.hint(request.caller(), request.path("id"), request.moveKey(), request.body()))),
                Route.move(
                        "/api/game/{id}/resign",
                        request -> Response.json(games.resign(request.caller(), request.path("id"), request.moveKey())
                                .view())));
    }

    @Override
    protected void rehearse(Rehearsal rehearsal) {
        Platform platform = rehearsal.platform();
        Games games = new Games(platform.database(), kinds, platform.clock());
        WordSources sources = new WordSources(platform.database(), platform.clock());
        for (GameKind<?, ?> kind : kinds.all()) {
            Draft<?, ?> sample = SampleGame.of(kind, Language.DEFAULT, sources).draft();
            String game = "/api/game/"
                    + games.start(rehearsal.caller(), Creation.unkeyed(), () -> sample)
                            .info()
                            .id();
            rehearsal.send("GET", game, "");
            sample.sampleMoves()
                    .forEach(move -> rehearsal.send("POST", game + "/" + move.verb(), Json.write(move.body())));
            rehearsal.send("POST", game + "/resign", "");
            rehearsal.expect(400, "POST", game + "/guess", "{}");
        }
    }
}
