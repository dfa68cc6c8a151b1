package dev.wordyard.library;

import dev.wordyard.content.ListStore;
import dev.wordyard.content.ListView;
import dev.wordyard.content.PictureIds;
import dev.wordyard.core.Limits;
import dev.wordyard.core.PlayerId;
import dev.wordyard.core.json.Field;
import dev.wordyard.core.json.Fields;
import dev.wordyard.core.json.TermReader;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Word;
import dev.wordyard.lambda.Request;
import dev.wordyard.lambda.Response;
import dev.wordyard.lambda.Route;
import dev.wordyard.library.lists.FileLines;
import java.util.List;
import java.util.Optional;

/** Everything under /api/lists. */
final class ListRoutes {
    private static final int MAX_NAME = 100;
    /** Spaces and signs are no letters, but they are not free either. */
    static final int MAX_TERM_CHARACTERS = 200;

    private final ListStore store;

    ListRoutes(ListStore store) {
        this.store = store;
    }

    List<Route> routes() {
        return List.of(
                Route.post("/api/lists/parse", ParseRoute::parse).withBodyLimit(Limits.UPLOAD_BODY_BYTES),
                Route.post("/api/lists/lines", ListRoutes::lines).withBodyLimit(Limits.UPLOAD_BODY_BYTES),
                Route.post("/api/lists", this::create).withBodyLimit(Limits.LIST_BODY_BYTES),
                Route.get("/api/lists", this::list),
                Route.get("/api/lists/{id}", this::get),
                Route.put("/api/lists/{id}", this::replace).withBodyLimit(Limits.LIST_BODY_BYTES),
                Route.delete("/api/lists/{id}", this::delete));
    }

    private static Response lines(Request request) {
        Fields body = request.body();
        FileLines lines = Upload.readFile(body, (name, content) -> FileLines.of(name, content, Upload.encoding(body)));
        return Response.json(lines);
    }

    private Response create(Request request) {
        PlayerId owner = request.caller().requirePlayer();
        Fields body = request.body();
        TermReader reader = TermReader.in(body, "language");
        return Response.json(ListView.of(
                store.create(owner, request.creation(), name(body), entries(body, reader), reader.keepArticles())));
    }

    private Response list(Request request) {
        return Response.json(store.summaries(request.caller().requirePlayer()).stream()
                .map(ListView::of)
                .toList());
    }

    private Response get(Request request) {
        return Response.json(ListView.of(store.getOrClear(request.caller().requirePlayer(), request.path("id"))));
    }

    private Response replace(Request request) {
        PlayerId owner = request.caller().requirePlayer();
        Fields body = request.body();
        Optional<Integer> revision = body.find("revision").map(Field::integer);
        TermReader reader = TermReader.in(body, "language");
        return Response.json(ListView.of(store.replace(
                owner, request.path("id"), revision, name(body), entries(body, reader), reader.keepArticles())));
    }

    private Response delete(Request request) {
        store.delete(request.caller().requirePlayer(), request.path("id"));
        return Response.deleted(request.path("id"));
    }

    private static String name(Fields body) {
        return body.get("name").line(MAX_NAME);
    }

    private static List<Entry> entries(Fields body, TermReader reader) {
        return body.get("entries").nonEmptyList("entry", Limits.ENTRIES_PER_LIST, field -> entry(field, reader));
    }

    private static Entry entry(Field field, TermReader reader) {
        Fields fields = field.object();
        Optional<String> answer = fields.findLine("answer", MAX_TERM_CHARACTERS);
        Entry entry = new Entry(
                reader.word(fields.get("term").line(MAX_TERM_CHARACTERS), answer)
                        .withPicture(PictureIds.in(fields)),
                Word.tidy(fields.find("definition").map(Field::text).orElse("")));
        if (entry.term().length() == 0 || entry.term().length() > Limits.LETTERS_PER_TERM) {
            throw fields.get(answer.isPresent() ? "answer" : "term")
                    .mustBe("a word or phrase of 1 to " + Limits.LETTERS_PER_TERM + " letters");
        }
        if (entry.definition().codePoints().count() > Limits.CHARACTERS_PER_CLUE) {
            throw fields.get("definition").mustBe("text of at most " + Limits.CHARACTERS_PER_CLUE + " characters");
        }
        return entry;
    }
}
