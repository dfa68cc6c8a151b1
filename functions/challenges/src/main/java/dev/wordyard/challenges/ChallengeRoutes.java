package dev.wordyard.challenges;

import dev.wordyard.platform.Platform;
import dev.wordyard.platform.games.GameKinds;
import dev.wordyard.platform.http.ApiException;
import dev.wordyard.platform.http.Json;
import dev.wordyard.platform.http.JsonObject;
import dev.wordyard.platform.http.PlayerId;
import dev.wordyard.platform.http.Request;
import dev.wordyard.platform.http.Response;
import dev.wordyard.platform.http.Route;
import dev.wordyard.platform.store.GameInfo;
import dev.wordyard.platform.store.GameInfo.Outcome;
import dev.wordyard.platform.store.GameStore;
import dev.wordyard.platform.store.StoredGame;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Everything under /api/challenges, and /api/daily. */
final class ChallengeRoutes {
    private static final int LEADERS = 5;

    private final ChallengeStore store;
    private final Attempts attempts;
    private final Maker maker;
    private final DailyPuzzles daily;
    private final GameStore games;
    private final Clock clock;

    ChallengeRoutes(Platform platform, GameKinds kinds, ChallengeStore store) {
        this.store = store;
        this.attempts = new Attempts(platform, kinds);
        this.maker = new Maker(platform, kinds, store, attempts);
        this.daily = new DailyPuzzles(platform, kinds, store);
        this.games = platform.gameStore();
        this.clock = platform.clock();
    }

    List<Route> routes() {
        return List.of(
                Route.post("/api/challenges", this::create),
                Route.get("/api/challenges", this::list),
                Route.get("/api/challenges/{id}", request -> show(store.get(request.path("id")), request)),
                Route.delete("/api/challenges/{id}", this::delete),
                Route.post("/api/challenges/{id}/join", this::join),
                Route.post("/api/challenges/{id}/close", request -> setClosing(request, Optional.of(clock.instant()))),
                Route.post("/api/challenges/{id}/reopen", request -> setClosing(request, Optional.empty())),
                Route.get("/api/challenges/{id}/results", this::results),
                Route.delete("/api/challenges/{id}/entries/{entryId}", this::removeEntry),
                Route.get("/api/daily", request -> show(daily.today(request), request)));
    }

    private Response create(Request request) {
        request.requirePlayer();
        Challenge challenge = request.body()
                .find("gameId")
                .map(game -> maker.share(request, game.text()))
                .orElseGet(() -> maker.set(request));
        return Response.json(challenge.view(clock.instant()));
    }

    private Response list(Request request) {
        return Response.json(store.ownedBy(request.requirePlayer()).stream()
                .map(challenge -> challenge.view(clock.instant()))
                .toList());
    }

    private Response show(Challenge challenge, Request request) {
        Optional<PlayerId> player = request.player();
        boolean yours = player.filter(challenge::isOwnedBy).isPresent();
        List<GameInfo> leaders =
                challenge.terms().hideLeaderboard() && !yours ? List.of() : games.leaders(challenge.id(), LEADERS);
        Optional<StoredGame> attempt = player.flatMap(asker -> attempts.find(challenge, asker));
        return Response.json(challenge
                .view(clock.instant())
                .with("yours", yours)
                .withPresent("gameId", attempt.map(game -> game.info().id()))
                .with(
                        "leaderboard",
                        leaders.stream().map(entry -> leader(entry, player)).toList()));
    }

    private static JsonObject leader(GameInfo entry, Optional<PlayerId> asker) {
        Outcome outcome = entry.outcome().orElseThrow();
        return Json.object()
                .with("name", Results.nameOf(entry))
                .with("score", outcome.score())
                .with("seconds", outcome.time().toSeconds())
                .withIf(entry.owner().equals(asker), "you", true);
    }

    private Response join(Request request) {
        PlayerId player = request.requirePlayer();
        return Response.json(attempts.join(store.get(request.path("id")), player, request.body())
                .view());
    }

    private Response setClosing(Request request, Optional<Instant> moment) {
        Challenge changed = owned(request).closingAt(moment);
        if (!store.replace(changed)) {
            throw ApiException.notFound("challenge");
        }
        return Response.json(changed.view(clock.instant()));
    }

    private Response delete(Request request) {
        String id = owned(request).id();
        store.delete(request.requirePlayer(), id);
        return Response.json(Json.object().with("id", id));
    }

    private Response results(Request request) {
        Challenge challenge = owned(request);
        String format = request.query()
                .find("format")
                .map(field -> field.choice(List.of("json", "csv")))
                .orElse("json");
        ResultsSheet sheet = ResultsSheet.in(request.query().language());
        boolean playing = attempts.find(challenge, request.requirePlayer())
                .filter(game -> Status.of(game.info()) == Status.PLAYING)
                .isPresent();
        Results results = new Results(games.entries(challenge.id()).toList(), playing);
        return format.equals("csv")
                ? Response.file(
                        sheet.write(results),
                        "text/csv; charset=utf-8",
                        challenge.terms().title().orElse(challenge.id()) + ".csv")
                : Response.json(results.toJson());
    }

    private Response removeEntry(Request request) {
        attempts.remove(owned(request), request.path("entryId"));
        return Response.json(Json.object().with("id", request.path("entryId")));
    }

    private Challenge owned(Request request) {
        PlayerId player = request.requirePlayer();
        Challenge challenge = store.get(request.path("id"));
        if (!challenge.isOwnedBy(player)) {
            throw ApiException.forbidden("challenge");
        }
        return challenge;
    }
}
