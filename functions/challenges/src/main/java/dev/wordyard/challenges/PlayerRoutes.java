package dev.wordyard.challenges;

import dev.wordyard.core.PlayerId;
import dev.wordyard.core.json.Field;
import dev.wordyard.games.store.GameInfo;
import dev.wordyard.games.store.GameStore;
import dev.wordyard.games.store.StoredGame;
import dev.wordyard.games.store.TotalsStore;
import dev.wordyard.lambda.Request;
import dev.wordyard.lambda.Response;
import dev.wordyard.lambda.Route;
import java.time.Clock;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Everything under /api/players/me. */
final class PlayerRoutes {

    private final Services services;

    private final OwnedData ownedData;
    private final GameStore games;
    private final TotalsStore totals;
    private final Clock clock;

    PlayerRoutes(Services services) {
        this.services = services;
        this.ownedData = new OwnedData(services);
        this.games = services.games();
        this.totals = new TotalsStore(services.database(), services.clock());
        this.clock = services.clock();
    }

    List<Route> routes() {
        return List.of(
                Route.get("/api/players/me", this::profile),
                Route.get(
                        "/api/players/me/dailies",
                        request -> Response.json(
                                DailyCalendar.of(request.caller().requirePlayer(), request.query(), services))),
                Route.get("/api/players/me/export", this::export),
                Route.delete("/api/players/me", this::delete));
    }

    private Response profile(Request request) {
        PlayerId player = request.caller().requirePlayer();
        ZoneOffset zone = Days.zoneIn(request.query()).orElse(ZoneOffset.UTC);
        Stream<GameInfo> history = games.newestFirst(player, after(request).map(id -> positionOf(player, id)));
        return Response.json(Profile.of(
                totals.read(player, TotalsStore.Name.PROFILE, ProfileTotals.class, ProfileTotals.NONE),
                history,
                clock.instant().atOffset(zone)));
    }

    private GameStore.Position positionOf(PlayerId player, String gameId) {
        return games.find(gameId)
                .map(StoredGame::info)
                .filter(game -> game.owner().equals(Optional.of(player)))
                .map(game -> new GameStore.Position(game.id(), game.startedAt()))
                .orElseThrow(Export::badCursor);
    }

    private Response export(Request request) {
        return Response.json(Export.page(
                ownedData.of(request.caller().requirePlayer()), after(request).orElse("")));
    }

    private static Optional<String> after(Request request) {
        return request.query().find("after").map(Field::text);
    }

    private Response delete(Request request) {
        return Response.json(new TimeLimit.Progress(
                ownedData.delete(request.caller().requirePlayer(), TimeLimit.startingNow(clock))));
    }
}
