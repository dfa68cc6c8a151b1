package dev.wordyard.challenges;

import dev.wordyard.challenges.roster.SchoolClass;
import dev.wordyard.content.EntryView;
import dev.wordyard.core.PlayerId;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.core.json.OmitIfEmpty;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.ListLanguage;
import dev.wordyard.lambda.Request;
import dev.wordyard.lambda.Response;
import dev.wordyard.lambda.Route;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A class's assignments and marks. Each assignment is a challenge, and is played and managed as one. */
final class AssignmentRoutes {
    private record MissedEntries(
            List<EntryView> entries,
            Optional<String> language,
            @OmitIfEmpty boolean strictAccents) implements JsonRecord {
        /** A language or strictness is given only where all the words have it. */
        static MissedEntries of(List<Entry> entries) {
            List<Optional<ListLanguage>> languages = entries.stream()
                    .map(entry -> entry.term().rules().language())
                    .distinct()
                    .toList();
            return new MissedEntries(
                    entries.stream().map(EntryView::of).toList(),
                    languages.size() == 1 ? languages.get(0).map(ListLanguage::tag) : Optional.empty(),
                    !entries.isEmpty()
                            && entries.stream()
                                    .allMatch(entry -> entry.term().rules().strictAccents()));
        }
    }

    private final Services services;

    AssignmentRoutes(Services services) {
        this.services = services;
    }

    List<Route> routes() {
        return List.of(
                Route.post("/api/classes/{id}/assignments", this::assign).takingAFile(),
                Route.get("/api/classes/{id}/gradebook", this::gradebook),
                Route.get("/api/classes/{id}/missed-words", this::missedWords),
                Route.get("/api/classes/homework", this::homework));
    }

    private Response assign(Request request) {
        PlayerId owner = taught(request).assignmentOwner();
        return Response.json(services.view(services.factory()
                .create(request.caller().requirePlayer(), owner, request.creation(), request.body())
                .details()));
    }

    private Response gradebook(Request request) {
        SchoolClass found = taught(request);
        return CsvWriter.isAskedFor(request.query())
                ? Response.file(
                        GradebookCsv.askedIn(request.query()).write(Gradebook.of(found, services)),
                        CsvWriter.MEDIA_TYPE,
                        found.name() + ".csv")
                : Response.json(Gradebook.of(found, services));
    }

    /** With their clues, which only the assignments hold, so that they can be saved as a list. */
    private Response missedWords(Request request) {
        SchoolClass found = taught(request);
        Optional<String> pupilId = request.query()
                .find("pupilId")
                .map(field -> found.pupil(field.text()).id());
        Gradebook gradebook = Gradebook.of(found, services);
        List<MissedWord> missed = pupilId.flatMap(id -> gradebook.pupils().stream()
                        .filter(row -> row.id().equals(id))
                        .findFirst())
                .map(Gradebook.Row::missedWords)
                .orElse(gradebook.missedWords());
        Map<String, Entry> entries = new HashMap<>();
        services.challenges()
                .findAll(gradebook.assignments().stream().map(ChallengeView::id).toList())
                .flatMap(assignment -> assignment.entries(services.kinds()).stream())
                .forEach(entry -> entries.merge(
                        entry.term().display(),
                        entry,
                        (first, other) -> first.definition().isEmpty() ? other : first));
        return Response.json(MissedEntries.of(missed.stream()
                .map(each -> entries.getOrDefault(each.word(), Entry.of(each.word(), "")))
                .toList()));
    }

    /** Empty for anyone who is no pupil. */
    private Response homework(Request request) {
        PlayerId player = request.caller().requirePlayer();
        return Response.json(services.classes().of(player).stream()
                .flatMap(found -> found.pupilOf(player).map(pupil -> Homework.of(found, pupil, services)).stream())
                .toList());
    }

    private SchoolClass taught(Request request) {
        return services.classes().taughtBy(request.caller().requirePlayer(), request.path("id"));
    }
}
