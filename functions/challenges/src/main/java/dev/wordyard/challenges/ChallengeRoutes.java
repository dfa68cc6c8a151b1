package dev.wordyard.challenges;

import dev.wordyard.core.Caller;
import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.PlayerId;
import dev.wordyard.core.Refusal;
import dev.wordyard.core.json.Fields;
import dev.wordyard.games.GameKinds;
import dev.wordyard.games.store.GameInfo;
import dev.wordyard.games.store.GameStore;
import dev.wordyard.games.store.StoredGame;
import dev.wordyard.lambda.Platform;
import dev.wordyard.lambda.Request;
import dev.wordyard.lambda.Response;
import dev.wordyard.lambda.Route;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Everything under /api/challenges, and /api/daily. */
final class ChallengeRoutes {
    private static final int LEADERS = 5;

    private final ChallengeStore store;
    private final GameKinds kinds;
    private final Attempts attempts;
    private final ChallengeFactory factory;
    private final DailyPuzzles daily;
    private final GameStore games;
    private final Clock clock;

    ChallengeRoutes(Platform platform, GameKinds kinds, ChallengeStore store) {
        this.store = store;
        this.kinds = kinds;
        this.clock = platform.clock();
        this.attempts = new Attempts(platform.database(), clock, kinds);
        this.factory = new ChallengeFactory(platform.database(), clock, kinds, store, attempts);
        this.daily = new DailyPuzzles(platform.database(), clock, store);
        this.games = new GameStore(platform.database(), clock);
    }

    List<Route> routes() {
        return List.of(
                Route.post("/api/challenges", this::create),
                Route.get("/api/challenges", this::list),
                Route.get("/api/challenges/{id}", request -> show(store.get(request.path("id")), request)),
                Route.delete("/api/challenges/{id}", this::delete),
                Route.post("/api/challenges/{id}/join", this::join),
                Route.post(
                        "/api/challenges/{id}/close",
                        request -> change(request, settings -> settings.closed(clock.instant()))),
                Route.post(
                        "/api/challenges/{id}/reopen",
                        request -> change(request, settings -> settings.reopened(clock.instant()))),
                Route.put(
                        "/api/challenges/{id}/closing-time",
                        request -> change(
                                request,
                                settings -> settings.openUntil(
                                        ChallengeSettings.closingTimeIn(request.body(), clock.instant())))),
                Route.get("/api/challenges/{id}/results", this::results),
                Route.delete("/api/challenges/{id}/entries/{entryId}", this::removeEntry),
                Route.get(
                        "/api/daily",
                        request -> show(
                                daily.today(
                                        kinds.chosenIn(request.query()),
                                        request.query().language()),
                                request)));
    }

    private Response create(Request request) {
        PlayerId owner = request.caller().requirePlayer();
        Fields body = request.body();
        return Response.json(view(body.find("gameId")
                .map(game -> factory.share(owner, game.text(), body))
                .orElseGet(() -> factory.create(owner, request.creation(), body))));
    }

    private Response list(Request request) {
        return Response.json(store.ownedBy(request.caller().requirePlayer()).stream()
                .map(details -> ChallengeView.of(details, kinds, clock.instant()))
                .toList());
    }

    private Response show(Challenge challenge, Request request) {
        Caller caller = request.caller();
        boolean yours = caller.player().filter(challenge::isOwnedBy).isPresent();
        List<GameInfo> leaders =
                challenge.settings().hideLeaderboard() && !yours ? List.of() : games.leaders(challenge.id(), LEADERS);
        Optional<StoredGame> attempt = caller.player().flatMap(player -> attempts.find(challenge, player));
        return Response.json(new InvitationView(
                view(challenge),
                yours,
                attempt.map(StoredGame::info).filter(game -> !game.isErased()).map(GameInfo::id),
                leaders.stream()
                        .map(entry -> InvitationView.Leader.of(entry, caller))
                        .toList()));
    }

    private ChallengeView view(Challenge challenge) {
        return ChallengeView.of(challenge.details(), kinds, clock.instant());
    }

    private Response join(Request request) {
        PlayerId player = request.caller().requirePlayer();
        return Response.json(attempts.join(store.get(request.path("id")), player, request.body())
                .view());
    }

    private Response change(Request request, UnaryOperator<ChallengeSettings> change) {
        Challenge challenge = owned(request);
        Challenge changed = challenge.with(change.apply(challenge.settings()));
        if (!store.replace(changed)) {
            throw Refusal.notFound(ErrorCode.CHALLENGE_NOT_FOUND);
        }
        return Response.json(view(changed));
    }

    private Response delete(Request request) {
        String id = owned(request).id();
        store.delete(request.caller().requirePlayer(), id);
        return Response.deleted(id);
    }

    private Response results(Request request) {
        Challenge challenge = owned(request);
        String format = request.query()
                .find("format")
                .map(field -> field.choice(List.of("json", "csv")))
                .orElse("json");
        ResultsCsv sheet = new ResultsCsv(request.query().language());
        boolean playing = attempts.find(challenge, request.caller().requirePlayer())
                .filter(game -> Status.of(game.info()) == Status.PLAYING)
                .isPresent();
        Results results = new Results(games.entries(challenge.id()).toList(), playing);
        return format.equals("csv")
                ? Response.file(
                        sheet.write(results),
                        "text/csv; charset=utf-8",
                        challenge.settings().title().orElse(challenge.id()) + ".csv")
                : Response.json(results.view());
    }

    private Response removeEntry(Request request) {
        attempts.remove(owned(request), request.path("entryId"));
        return Response.deleted(request.path("entryId"));
    }

    private Challenge owned(Request request) {
        PlayerId player = request.caller().requirePlayer();
        Challenge challenge = store.get(request.path("id"));
        if (!challenge.isOwnedBy(player)) {
            throw Refusal.forbidden("challenge");
        }
        return challenge;
    }
}
