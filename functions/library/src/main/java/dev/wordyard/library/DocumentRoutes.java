package dev.wordyard.library;

import dev.wordyard.content.DocumentStore;
import dev.wordyard.content.DocumentView;
import dev.wordyard.content.EntryView;
import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Limits;
import dev.wordyard.core.PlayerId;
import dev.wordyard.core.Refusal;
import dev.wordyard.core.json.Fields;
import dev.wordyard.core.json.Inline;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.engine.vocabulary.Difficulty;
import dev.wordyard.lambda.Request;
import dev.wordyard.lambda.Response;
import dev.wordyard.lambda.Route;
import dev.wordyard.terms.FoundTerms;
import dev.wordyard.terms.TermFinder;
import java.util.List;
import java.util.Optional;

/** Everything under /api/documents. */
final class DocumentRoutes {
    private static final int MAX_NAME = 255;
    private static final int MAX_COURSE = 100;
    private static final int USUAL_TERM_COUNT = 10;

    private record TermView(@Inline EntryView entry, Difficulty difficulty) implements JsonRecord {}

    private record TermsView(List<TermView> entries, FoundTerms.Source source, Optional<FoundTerms.Fallback> fallback)
            implements JsonRecord {}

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
        PlayerId owner = request.caller().requirePlayer();
        Fields body = request.body();
        String name = body.get("name").line(MAX_NAME);
        Optional<String> course = course(body);
        String text = Upload.read(
                body, StudyText::of, (fileName, content) -> StudyText.of(fileName, content, Upload.encoding(body)));
        return Response.json(DocumentView.of(store.create(owner, request.creation(), name, course, text)));
    }

    private Response list(Request request) {
        PlayerId owner = request.caller().requirePlayer();
        List<DocumentStore.Summary> summaries = course(request.query())
                .map(course -> store.inCourse(owner, course))
                .orElseGet(() -> store.summaries(owner));
        return Response.json(summaries.stream().map(DocumentView::of).toList());
    }

    private Response get(Request request) {
        return Response.json(DocumentView.of(store.getOrClear(request.caller().requirePlayer(), request.path("id"))));
    }

    private Response delete(Request request) {
        store.delete(request.caller().requirePlayer(), request.path("id"));
        return Response.deleted(request.path("id"));
    }

    private Response terms(Request request) {
        PlayerId owner = request.caller().requirePlayer();
        int count = request.body()
                .find("count")
                .map(field -> field.integer(1, Limits.ENTRIES_PER_LIST))
                .orElse(USUAL_TERM_COUNT);
        FoundTerms found = finder.keyTerms(
                List.of(store.getOrClear(owner, request.path("id")).text()), count, owner);
        if (found.terms().isEmpty()) {
            throw new Refusal(ErrorCode.TOO_FEW_TERMS, "No terms with definitions were found in this document.");
        }
        List<TermView> entries = found.terms().stream()
                .map(term -> new TermView(EntryView.of(term.entry()), term.difficulty()))
                .toList();
        return Response.json(new TermsView(entries, found.source(), found.fallback()));
    }

    private static Optional<String> course(Fields fields) {
        return fields.findLine("course", MAX_COURSE);
    }
}
