package dev.wordyard.challenges;

import dev.wordyard.challenges.roster.ClassStore;
import dev.wordyard.challenges.roster.Pupil;
import dev.wordyard.challenges.roster.SchoolClass;
import dev.wordyard.core.PlayerId;
import dev.wordyard.core.json.Fields;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.games.store.GameStore;
import dev.wordyard.games.store.TotalsStore;
import dev.wordyard.lambda.Request;
import dev.wordyard.lambda.Response;
import dev.wordyard.lambda.Route;
import java.util.List;

/** Classes, their pupils and their teachers. */
final class RosterRoutes {
    private static final int LONGEST_TEXT = 80;
    /** Room for a full roster of the longest names, escaped. */
    private static final int ROSTER_BODY_BYTES = 256 * 1024;

    private record SignInView(String token, String name, String className) implements JsonRecord {}

    private final Services services;
    private final ClassStore classes;
    private final ClassDeletion deletion;

    RosterRoutes(Services services) {
        this.services = services;
        this.classes = services.classes();
        this.deletion = new OwnedData(services).classDeletion();
    }

    List<Route> routes() {
        return List.of(
                Route.post("/api/classes", this::create).withBodyLimit(ROSTER_BODY_BYTES),
                Route.get("/api/classes", this::list),
                Route.post("/api/classes/sign-in", this::signIn),
                Route.get("/api/classes/{id}", request -> view(taught(request), request)),
                Route.put(
                        "/api/classes/{id}",
                        request -> view(
                                classes.update(taught(request).id(), found -> found.named(nameIn(request.body()))),
                                request)),
                Route.delete(
                        "/api/classes/{id}",
                        request -> Response.json(
                                new TimeLimit.Progress(deletion.deleteClass(owned(request), timeLimit())))),
                Route.post(
                                "/api/classes/{id}/pupils",
                                request -> view(
                                        classes.addPupils(
                                                taught(request).id(), request.creation(), rosterIn(request.body())),
                                        request))
                        .withBodyLimit(ROSTER_BODY_BYTES),
                Route.put("/api/classes/{id}/pupils/{pupilId}", this::changePupil),
                Route.delete("/api/classes/{id}/pupils/{pupilId}", this::removePupil),
                Route.post("/api/classes/{id}/pupils/{pupilId}/new-code", this::replaceCode),
                Route.post(
                        "/api/classes/{id}/invitation",
                        request -> view(classes.update(owned(request).id(), SchoolClass::withInvitation), request)),
                Route.delete(
                        "/api/classes/{id}/invitation",
                        request -> view(classes.withdrawInvitation(owned(request)), request)),
                Route.post(
                        "/api/classes/{id}/teachers",
                        request -> view(
                                classes.acceptInvitation(
                                        teacher(request),
                                        request.path("id"),
                                        request.body().get("invitation").text()),
                                request)));
    }

    private Response create(Request request) {
        return view(
                classes.create(teacher(request), request.creation(), nameIn(request.body()), rosterIn(request.body())),
                request);
    }

    private Response list(Request request) {
        PlayerId teacher = teacher(request);
        return Response.json(classes.of(teacher).stream()
                .filter(found -> found.isTaughtBy(teacher))
                .map(ClassView.Summary::of)
                .toList());
    }

    private Response signIn(Request request) {
        ClassStore.SignIn signIn = classes.signIn(request.body().get("code").text());
        return Response.json(new SignInView(
                signIn.token(), signIn.pupil().name(), signIn.schoolClass().name()));
    }

    private Response changePupil(Request request) {
        return view(
                classes.update(
                        taught(request).id(),
                        found -> found.with(found.pupil(request.path("pupilId")).with(detailsIn(request.body())))),
                request);
    }

    private Response removePupil(Request request) {
        SchoolClass found = taught(request);
        return Response.json(
                new TimeLimit.Progress(deletion.deletePupil(found, found.pupil(request.path("pupilId")), timeLimit())));
    }

    /** The pupil's games go to the new code's player, which takes them from whoever has the old card. */
    private Response replaceCode(Request request) {
        Pupil pupil = classes.replaceCode(taught(request), request.path("pupilId"));
        GameStore games = services.games();
        TotalsStore totals = new TotalsStore(services.database(), services.clock());
        List<PlayerId> former = pupil.everyPlayer().stream().skip(1).toList();
        // The newest go first. Should the time run out, the next code moves the rest, as does joining an assignment.
        timeLimit()
                .forEach(
                        former.stream().flatMap(games::history),
                        game -> games.amend(game.id(), info -> info.with(pupil.player())));
        former.forEach(totals::deleteAll);
        return Response.json(ClassView.PupilView.of(pupil));
    }

    private static String nameIn(Fields fields) {
        return fields.get("name").line(LONGEST_TEXT);
    }

    private static Pupil.Details detailsIn(Fields fields) {
        return new Pupil.Details(nameIn(fields), fields.findLine("externalId", LONGEST_TEXT));
    }

    private static List<Pupil.Details> rosterIn(Fields body) {
        return body.get("pupils").list(SchoolClass.MOST_PUPILS, pupil -> detailsIn(pupil.object()));
    }

    private TimeLimit timeLimit() {
        return TimeLimit.startingNow(services.clock());
    }

    private static PlayerId teacher(Request request) {
        return request.caller().requirePlayer();
    }

    private SchoolClass taught(Request request) {
        return classes.taughtBy(teacher(request), request.path("id"));
    }

    private SchoolClass owned(Request request) {
        return classes.ownedBy(teacher(request), request.path("id"));
    }

    private static Response view(SchoolClass found, Request request) {
        return Response.json(ClassView.of(found, teacher(request)));
    }
}
