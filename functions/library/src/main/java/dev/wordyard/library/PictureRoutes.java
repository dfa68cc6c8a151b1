package dev.wordyard.library;

import dev.wordyard.content.PictureIds;
import dev.wordyard.content.PictureStore;
import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Limits;
import dev.wordyard.core.PlayerId;
import dev.wordyard.core.Refusal;
import dev.wordyard.core.json.Fields;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.engine.words.Answers;
import dev.wordyard.engine.words.ListLanguage;
import dev.wordyard.lambda.Request;
import dev.wordyard.lambda.Response;
import dev.wordyard.lambda.Route;
import dev.wordyard.library.pictures.PictureEncoder;
import dev.wordyard.library.pictures.PictureSearch;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Everything under /api/pictures. */
final class PictureRoutes {
    private static final int BODY_BYTES = 3 * PictureEncoder.MOST_FILE_BYTES / 2;

    private record PictureView(String id, String url) implements JsonRecord {
        static PictureView of(String id) {
            return new PictureView(id, PictureIds.urlOf(id));
        }
    }

    private final PictureStore store;

    PictureRoutes(PictureStore store) {
        this.store = store;
    }

    List<Route> routes() {
        return List.of(
                Route.post("/api/pictures/suggest", PictureRoutes::suggest)
                        .withBodyLimit(BODY_BYTES)
                        .countedAs(Route.Allowance.TYPING),
                Route.post("/api/pictures", this::add).withBodyLimit(BODY_BYTES),
                Route.get(
                        "/api/pictures",
                        request -> Response.json(store.idsOf(request.caller().requirePlayer()).stream()
                                .map(PictureView::of)
                                .toList())),
                Route.get("/api/pictures/{id}", this::show),
                Route.delete("/api/pictures/{id}", this::delete));
    }

    private static Response suggest(Request request) {
        Fields body = request.body();
        ListLanguage language = body.get("language").listLanguage();
        boolean broad = body.flag("broad", false);
        List<String> words =
                body.get("words").list(Limits.ENTRIES_PER_LIST, word -> word.line(ListRoutes.MAX_TERM_CHARACTERS));
        Optional<PictureSearch> search = PictureSearch.in(language);
        return Response.jsonRows(words.stream()
                .map(word -> Answers.of(word, Optional.of(language)))
                .map(word -> search.map(named -> broad ? named.search(word) : named.propose(word))
                        .orElse(List.of()))
                .map(ids -> ids.stream().map(PictureView::of).toList())
                .toList());
    }

    private Response add(Request request) {
        PlayerId owner = request.caller().requirePlayer();
        byte[] jpeg = PictureEncoder.encode(request.body().get("contentBase64").bytes());
        return Response.json(PictureView.of(store.add(owner, jpeg)));
    }

    private Response show(Request request) {
        byte[] jpeg = store.find(request.path("id")).orElseThrow(() -> Refusal.notFound(ErrorCode.PICTURE_NOT_FOUND));
        return Response.file(jpeg, "image/jpeg", "picture.jpg")
                .withHeaders(Map.of("Content-Disposition", "inline", "Cache-Control", "private, max-age=86400"));
    }

    private Response delete(Request request) {
        String id = request.path("id");
        if (!store.deleteIfOwned(request.caller().requirePlayer(), id)) {
            throw store.find(id).isPresent()
                    ? Refusal.forbidden("picture")
                    : Refusal.notFound(ErrorCode.PICTURE_NOT_FOUND);
        }
        return Response.deleted(id);
    }
}
