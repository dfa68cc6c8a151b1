package dev.wordyard.library;

import dev.wordyard.extraction.FoundTerms;
import dev.wordyard.extraction.TermFinder;
import dev.wordyard.platform.http.ApiException;
import dev.wordyard.platform.http.Creation;
import dev.wordyard.platform.http.Fields;
import dev.wordyard.platform.http.Json;
import dev.wordyard.platform.http.Limits;
import dev.wordyard.platform.http.PlayerId;
import dev.wordyard.platform.http.Request;
import dev.wordyard.platform.http.Response;
import dev.wordyard.platform.http.Route;
import dev.wordyard.platform.store.DocumentStore;
import dev.wordyard.platform.store.ListStore;
import java.util.List;
import java.util.Optional;

/** Everything under /api/documents. */
final class DocumentRoutes {
    private static final int MAX_NAME = 255;
    private static final int MAX_COURSE = 100;
    private static final int USUAL_TERM_COUNT = 10;

    private final DocumentStore store;
    private final TermFinder finder;

    DocumentRoutes(DocumentStore store, TermFinder finder) {
        this.store = store;
        this.finder = finder;
    }

    List<Route> routes() {
        return List.of(
                Route.post("/api/documents", this::create).withBodyLimit(Limits.UPLOAD_BODY_BYTES),
                Route.get("/api/documents", this::list),
                Route.get("/api/documents/{id}", this::get),
                Route.delete("/api/documents/{id}", this::delete),
                Route.post("/api/documents/{id}/terms", this::terms));
    }

    private Response create(Request request) {
        PlayerId owner = request.requirePlayer();
        Fields body = request.body();
        String name = body.get("name").line(MAX_NAME);
        Optional<String> course = course(body);
        String text = Upload.read(body, StudyText::of, StudyText::of);
        return Response.json(
                store.create(owner, Creation.of(request), name, course, text).toJson());
    }

    private Response list(Request request) {
        PlayerId owner = request.requirePlayer();
        List<DocumentStore.Summary> summaries = course(request.query())
                .map(course -> store.inCourse(owner, course))
                .orElseGet(() -> store.summaries(owner));
        return Response.json(
                summaries.stream().map(DocumentStore.Summary::toJson).toList());
    }

    private Response get(Request request) {
        return Response.json(
                store.get(request.requirePlayer(), request.path("id")).toJson());
    }

    private Response delete(Request request) {
        store.delete(request.requirePlayer(), request.path("id"));
        return Response.json(Json.object().with("id", request.path("id")));
    }

    private Response terms(Request request) {
        PlayerId owner = request.requirePlayer();
        int count = request.body()
                .find("count")
                .map(field -> field.integer(1, Limits.ENTRIES_PER_LIST))
                .orElse(USUAL_TERM_COUNT);
        FoundTerms found =
                finder.keyTerms(List.of(store.get(owner, request.path("id")).text()), count, owner);
        if (found.terms().isEmpty()) {
            throw ApiException.unusable("too_few_terms", "No terms with definitions were found in this document.");
        }
        return Response.json(Json.object()
                .with(
                        "entries",
                        found.terms().stream()
                                .map(term -> ListStore.toJson(term.entry()).with("difficulty", term.difficulty()))
                                .toList())
                .with("source", found.source())
                .withPresent("fallback", found.fallback()));
    }

    private static Optional<String> course(Fields fields) {
        return fields.findLine("course", MAX_COURSE);
    }
}
