package dev.wordyard.library;

import dev.wordyard.engine.words.Entry;
import dev.wordyard.library.lists.ListReader;
import dev.wordyard.library.lists.Note;
import dev.wordyard.library.lists.ParsedList;
import dev.wordyard.platform.http.Creation;
import dev.wordyard.platform.http.Field;
import dev.wordyard.platform.http.Fields;
import dev.wordyard.platform.http.Json;
import dev.wordyard.platform.http.JsonObject;
import dev.wordyard.platform.http.Limits;
import dev.wordyard.platform.http.PlayerId;
import dev.wordyard.platform.http.Request;
import dev.wordyard.platform.http.Response;
import dev.wordyard.platform.http.Route;
import dev.wordyard.platform.store.ListStore;
import java.util.List;

/** Everything under /api/lists. */
final class ListRoutes {
    private static final int MAX_NAME = 100;
    /** Spaces and signs are no letters, but they are not free either. */
    private static final int MAX_TERM_CHARACTERS = 200;

    private final ListStore store;

    ListRoutes(ListStore store) {
        this.store = store;
    }

    List<Route> routes() {
        return List.of(
                Route.post("/api/lists/parse", ListRoutes::parse).withBodyLimit(Limits.UPLOAD_BODY_BYTES),
                Route.post("/api/lists", this::create).withBodyLimit(Limits.LIST_BODY_BYTES),
                Route.get("/api/lists", this::list),
                Route.get("/api/lists/{id}", this::get),
                Route.put("/api/lists/{id}", this::replace).withBodyLimit(Limits.LIST_BODY_BYTES),
                Route.delete("/api/lists/{id}", this::delete));
    }

    private static Response parse(Request request) {
        ParsedList list = Upload.read(request.body(), ListReader::read, ListReader::read);
        return Response.json(Json.object()
                .with("entries", list.entries().stream().map(ListStore::toJson).toList())
                .with("warnings", list.notes().stream().map(Note::message).toList())
                .with("notes", list.notes().stream().map(ListRoutes::toJson).toList()));
    }

    private static JsonObject toJson(Note note) {
        return Json.object()
                .with("code", note.code())
                .with("message", note.message())
                .withIf(note.row() > 0, "row", note.row())
                .withIf(!note.text().isEmpty(), "text", note.text());
    }

    private Response create(Request request) {
        PlayerId owner = request.requirePlayer();
        Fields body = request.body();
        return Response.json(store.create(owner, Creation.of(request), name(body), entries(body))
                .toJson());
    }

    private Response list(Request request) {
        return Response.json(store.summaries(request.requirePlayer()).stream()
                .map(ListStore.Summary::toJson)
                .toList());
    }

    private Response get(Request request) {
        return Response.json(
                store.get(request.requirePlayer(), request.path("id")).toJson());
    }

    private Response replace(Request request) {
        PlayerId owner = request.requirePlayer();
        Fields body = request.body();
        return Response.json(store.replace(owner, request.path("id"), name(body), entries(body))
                .toJson());
    }

    private Response delete(Request request) {
        store.delete(request.requirePlayer(), request.path("id"));
        return Response.json(Json.object().with("id", request.path("id")));
    }

    private static String name(Fields body) {
        return body.get("name").line(MAX_NAME);
    }

    private static List<Entry> entries(Fields body) {
        return body.get("entries").listOfSome("entry", Limits.ENTRIES_PER_LIST, ListRoutes::entry);
    }

    private static Entry entry(Field field) {
        Fields fields = field.object();
        Entry entry = Entry.of(
                fields.get("term").line(MAX_TERM_CHARACTERS),
                fields.find("definition").map(Field::text).orElse(""));
        if (entry.term().length() == 0 || entry.term().length() > Limits.LETTERS_PER_TERM) {
            throw fields.get("term").mustBe("a word or phrase of 1 to " + Limits.LETTERS_PER_TERM + " letters");
        }
        if (entry.definition().codePoints().count() > Limits.CHARACTERS_PER_CLUE) {
            throw fields.get("definition").mustBe("text of at most " + Limits.CHARACTERS_PER_CLUE + " characters");
        }
        return entry;
    }
}
