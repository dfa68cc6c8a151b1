package dev.wordyard.challenges;

import dev.wordyard.challenges.roster.SchoolClass;
import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Refusal;
import dev.wordyard.core.json.Field;
import dev.wordyard.engine.words.Language;
import dev.wordyard.lambda.Request;
import dev.wordyard.lambda.Response;
import dev.wordyard.lambda.Route;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** What the owner of a challenge, or a teacher of an assignment's class, can do with it. */
final class ManagerRoutes {
    private final Services services;
    private final Clock clock;

    ManagerRoutes(Services services) {
        this.services = services;
        this.clock = services.clock();
    }

    List<Route> routes() {
        return List.of(
                Route.delete("/api/challenges/{id}", this::delete),
                Route.post(
                        "/api/challenges/{id}/start",
                        request -> change(request, settings -> settings.started(clock.instant()))),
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
                Route.post(
                        "/api/challenges/{id}/end-games",
                        request -> Response.json(new TimeLimit.Progress(
                                services.attempts().endAll(managed(request), TimeLimit.startingNow(clock))))),
                Route.get("/api/challenges/{id}/results", this::results),
                Route.get("/api/challenges/{id}/scorm", this::scorm),
                Route.delete("/api/challenges/{id}/entries/{entryId}", this::removeEntry));
    }

    private Response change(Request request, UnaryOperator<ChallengeSettings> change) {
        Challenge challenge = managed(request);
        Challenge changed = challenge.with(change.apply(challenge.settings()));
        if (!services.challenges().replace(changed)) {
            throw Refusal.notFound(ErrorCode.CHALLENGE_NOT_FOUND);
        }
        return Response.json(services.view(changed.details()));
    }

    private Response delete(Request request) {
        Challenge challenge = managed(request);
        services.challenges().delete(challenge.owner().orElseThrow(), challenge.id());
        return Response.deleted(challenge.id());
    }

    private Response results(Request request) {
        Participant manager = manager(request);
        Challenge challenge = manager.challenge();
        boolean csv = CsvWriter.isAskedFor(request.query());
        Language language = request.query().language();
        boolean playing = services.attempts()
                .find(manager)
                .filter(game -> Status.of(game.info()) == Status.PLAYING)
                .isPresent();
        Results results = new Results(
                services.attempts().entries(challenge),
                playing,
                manager.schoolClass().map(SchoolClass::pupilsByPlayer).orElse(Map.of()));
        if (csv) {
            return Response.file(
                    new ResultsCsv(language).write(results), CsvWriter.MEDIA_TYPE, fileNameOf(challenge) + ".csv");
        }
        List<Lobby.Waiting> lobby =
                challenge.settings().timing().live() ? services.lobby().of(challenge) : List.of();
        return Response.json(
                results.view(services.marks().wordsLacking(results.entries()), services.wordCount(challenge), lobby));
    }

    private Response scorm(Request request) {
        Challenge challenge = managed(request);
        if (challenge.classId().isPresent()) {
            throw new Refusal(
                    ErrorCode.INVALID_FIELD,
                    "A SCORM package is for an open challenge: an assignment's pupils sign in with codes.");
        }
        Language language = request.query()
                .find("language")
                .map(Field::language)
                .orElse(challenge.label().language());
        String path = "/embed" + language.pathPrefix()
                + services.kinds().named(challenge.label().type()).page() + "?game_id=" + challenge.id();
        String title = Optional.of(services.view(challenge.details()).title())
                .filter(text -> !text.isEmpty())
                .orElse("Wordyard");
        byte[] zip = new ScormPackage(
                        challenge.id(),
                        title,
                        language,
                        ScormPackage.siteIn(request.query().get("site")) + path)
                .write();
        return Response.file(zip, "application/zip", fileNameOf(challenge) + ".zip");
    }

    private Response removeEntry(Request request) {
        services.attempts().remove(managed(request), request.path("entryId"));
        return Response.deleted(request.path("entryId"));
    }

    private static String fileNameOf(Challenge challenge) {
        return challenge.settings().title().orElse(challenge.id());
    }

    private Challenge managed(Request request) {
        return manager(request).challenge();
    }

    private Participant manager(Request request) {
        return services.participant(request.caller(), request.path("id")).requireManager();
    }
}
