package dev.wordyard.library;

import dev.wordyard.content.DocumentStore;
import dev.wordyard.content.SourceId;
import dev.wordyard.content.TermSetView;
import dev.wordyard.core.Limits;
import dev.wordyard.core.PlayerId;
import dev.wordyard.core.json.Field;
import dev.wordyard.core.json.Fields;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.engine.study.Studied;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Word;
import dev.wordyard.engine.words.WordBanks;
import dev.wordyard.games.GameKinds;
import dev.wordyard.games.Games;
import dev.wordyard.games.Session;
import dev.wordyard.games.catalog.GameCatalog;
import dev.wordyard.lambda.Platform;
import dev.wordyard.lambda.Request;
import dev.wordyard.lambda.Response;
import dev.wordyard.lambda.Route;
import dev.wordyard.study.DocumentTerms;
import dev.wordyard.study.Passages;
import dev.wordyard.study.StudyReports;
import dev.wordyard.terms.TermFinder;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Everything under /api/study, and the study terms of a document. */
final class StudyRoutes {
    private static final int MAX_TERM = 100;
    private static final Pattern CATEGORY_ID = Pattern.compile("\\d{1,9}");

    private record PassageView(String documentId, String name, String passage) implements JsonRecord {}

    private record NoPassage() implements JsonRecord {}

    private final StudyReports reports;
    private final DocumentTerms terms;
    private final DocumentStore documents;
    private final Games games;

    StudyRoutes(Platform platform, TermFinder finder) {
        // No game that is studied needs a word bank.
        GameKinds kinds = GameCatalog.of(WordBanks.shipped());
        this.terms = new DocumentTerms(platform.database(), platform.clock(), finder);
        this.reports = new StudyReports(platform.database(), platform.clock(), kinds, terms);
        this.documents = new DocumentStore(platform.database(), platform.clock());
        this.games = new Games(platform.database(), kinds, platform.clock());
    }

    List<Route> routes() {
        return List.of(
                Route.get(
                        "/api/study",
                        request ->
                                Response.json(reports.of(request.caller().requirePlayer(), sourceIn(request.query())))),
                Route.delete("/api/study", this::forget),
                Route.get(
                        "/api/study/overview",
                        request ->
                                Response.json(reports.overview(request.caller().requirePlayer()))),
                Route.get("/api/study/passage", this::passage),
                Route.get(
                        "/api/documents/{id}/study-terms",
                        request -> Response.json(TermSetView.of(
                                terms.findOrCreate(request.caller().requirePlayer(), request.path("id"))))),
                Route.post("/api/documents/{id}/study-terms", this::changeTerm));
    }

    private static SourceId sourceIn(Fields query) {
        String name = query.oneOf("listId", "documentId", "categoryId");
        Field id = query.get(name);
        if (!name.equals("categoryId")) {
            return new SourceId(name.equals("listId") ? SourceId.Kind.LIST : SourceId.Kind.DOCUMENT, id.line(MAX_TERM));
        }
        if (!CATEGORY_ID.matcher(id.text()).matches()) {
            throw id.mustBe("a whole number");
        }
        return new SourceId(SourceId.Kind.CATEGORY, Integer.valueOf(id.text()).toString());
    }

    private Response forget(Request request) {
        PlayerId owner = request.caller().requirePlayer();
        SourceId source = sourceIn(request.query());
        reports.forget(owner, source);
        return Response.deleted(source.id());
    }

    private Response changeTerm(Request request) {
        PlayerId owner = request.caller().requirePlayer();
        Fields body = request.body();
        Word term = termIn(body.get("term"));
        if (body.oneOf("definition", "dropped").equals("dropped")) {
            return Response.json(TermSetView.of(terms.setDropped(
                    owner, request.path("id"), term, body.get("dropped").flag())));
        }
        Entry mended = new Entry(
                body.find("newTerm").map(StudyRoutes::termIn).orElse(term),
                body.get("definition").line(Limits.CHARACTERS_PER_CLUE));
        return Response.json(TermSetView.of(terms.put(owner, request.path("id"), term, mended)));
    }

    private static Word termIn(Field field) {
        Word term = Word.of(field.line(MAX_TERM));
        if (term.length() == 0 || term.length() > Limits.LETTERS_PER_TERM) {
            throw field.mustBe("a term of 1 to " + Limits.LETTERS_PER_TERM + " letters");
        }
        return term;
    }

    /** A term that is still open gets what one outside the game does, so that asking is no free guess. */
    private Response passage(Request request) {
        PlayerId owner = request.caller().requirePlayer();
        Fields query = request.query();
        Word term = query.get("term").word();
        Session<?, ?> session = games.open(request.caller(), query.get("gameId").text());
        boolean done = session.game().isOver()
                || (session.game() instanceof Studied studied
                        && studied.results().stream()
                                .anyMatch(result -> result.term().equals(term)));
        Optional<Entry> entry = session.again().entries().stream()
                .filter(each -> done && each.term().equals(term))
                .findFirst();
        record Found(DocumentStore.Summary document, Passages.Passage passage) {}
        return SourceId.documentsIn(session.info().label().sources()).stream()
                .flatMap(id -> documents.find(owner, id).stream())
                .flatMap(document -> entry
                        .flatMap(played -> Passages.find(document.text(), played))
                        .map(passage -> new Found(document.summary(), passage))
                        .stream())
                .max(Comparator.comparingLong(found -> found.passage().likeness()))
                .map(found -> Response.json(new PassageView(
                        found.document().id(),
                        found.document().name(),
                        found.passage().text())))
                .orElseGet(() -> Response.json(new NoPassage()));
    }
}
