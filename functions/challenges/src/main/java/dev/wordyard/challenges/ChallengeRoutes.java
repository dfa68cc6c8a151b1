package dev.wordyard.challenges;

import dev.wordyard.challenges.roster.Pupil;
import dev.wordyard.core.Caller;
import dev.wordyard.core.PlayerId;
import dev.wordyard.core.json.Fields;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.games.Session;
import dev.wordyard.games.store.GameInfo;
import dev.wordyard.games.store.StoredGame;
import dev.wordyard.lambda.Request;
import dev.wordyard.lambda.Response;
import dev.wordyard.lambda.Route;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Making, finding and playing challenges and daily puzzles. */
final class ChallengeRoutes {
    private static final int LEADERS = 5;

    /** The wait is absent until the teacher has given the start. */
    private record LobbyView(Optional<Long> startsInMs, boolean closed) implements JsonRecord {}

    private final Services services;
    private final DailyPuzzles daily;
    private final Practice practice;

    ChallengeRoutes(Services services) {
        this.services = services;
        this.daily = new DailyPuzzles(services.database(), services.clock(), services.challenges());
        this.practice = new Practice(services.database(), services.clock(), services.kinds(), services.attempts());
    }

    List<Route> routes() {
        return List.of(
                Route.post("/api/challenges", this::create).takingAFile(),
                Route.get("/api/challenges", this::list),
                Route.get(
                        "/api/challenges/{id}",
                        request -> show(services.challenges().get(request.path("id")), request.caller())),
                Route.post("/api/challenges/{id}/join", this::join),
                Route.post("/api/challenges/{id}/lobby", this::enterLobby),
                Route.get(
                        "/api/challenges/{id}/lobby",
                        request -> lobbyOf(services.challenges().get(request.path("id")))),
                Route.post(
                        "/api/challenges/{id}/practice",
                        request ->
                                Response.json(practice.start(participant(request), request.creation(), request.body())
                                        .view())),
                Route.get(
                                "/api/daily",
                                request -> show(
                                        daily.find(services.kinds().chosenIn(request.query()), request.query()),
                                        request.caller()))
                        // Its leaderboard changes, and so does the day.
                        .cachedFor(Duration.ofSeconds(5)));
    }

    private Response create(Request request) {
        PlayerId owner = request.caller().requirePlayer();
        Fields body = request.body();
        Challenge made = body.find("gameId")
                .map(game -> services.factory().share(owner, game.text(), body))
                .orElseGet(() -> services.factory().create(owner, owner, request.creation(), body));
        return Response.json(services.view(made.details()));
    }

    private Response list(Request request) {
        return Response.json(services.challenges().ownedBy(request.caller().requirePlayer()).stream()
                .map(services::view)
                .toList());
    }

    private Response show(Challenge challenge, Caller caller) {
        Optional<Participant> asker =
                caller.player().map(player -> Participant.of(challenge, player, services.classes()));
        boolean yours = asker.filter(Participant::manages).isPresent();
        boolean hidden =
                challenge.classId().isPresent() || (challenge.settings().hideLeaderboard() && !yours);
        List<GameInfo> leaders = hidden ? List.of() : services.games().leaders(challenge.id(), LEADERS);
        Optional<StoredGame> attempt = asker.flatMap(services.attempts()::find)
                .filter(game -> !game.info().isErased());
        String name = asker.flatMap(Participant::pupil)
                .map(Pupil::name)
                .or(() -> attempt.flatMap(game -> game.info().label().entry()).map(GameInfo.ChallengeEntry::playerName))
                .orElse("");

        Optional<Integer> percent = attempt.map(
                game -> Marks.percent(services.marks().wordsKnownToLack(game), services.wordCount(challenge)));
        return Response.json(new InvitationView(
                services.view(challenge.details()),
                yours,
                attempt.map(game -> game.info().id()),
                name,
                percent,
                attempt.flatMap(game -> services.games().standingOf(game.info())),
                leaders.stream()
                        .map(entry -> InvitationView.Leader.of(entry, caller))
                        .toList()));
    }

    private Response join(Request request) {
        Participant participant = participant(request);
        Session<?, ?> game = services.attempts().join(participant, request.body());
        if (participant.challenge().settings().timing().live()) {
            services.lobby().leave(participant.challenge(), participant.player());
        }
        return Response.json(game.view());
    }

    private Response enterLobby(Request request) {
        Participant participant = participant(request).requireAdmitted();
        Challenge challenge = participant.challenge();
        String name = participant.nameIn(request.body());
        services.attempts().requireOpen(challenge);
        if (challenge.settings().timing().live()) {
            services.lobby().enter(challenge, participant.player(), name);
        }
        return lobbyOf(challenge);
    }

    private Response lobbyOf(Challenge challenge) {
        Instant now = services.clock().instant();
        // Rounded up, so that whoever waits this long is not too early.
        return Response.json(new LobbyView(
                challenge
                        .settings()
                        .timing()
                        .untilStart(now)
                        .map(left -> left.plusNanos(999_999).toMillis()),
                challenge.details().isClosed(now)));
    }

    private Participant participant(Request request) {
        return services.participant(request.caller(), request.path("id"));
    }
}
