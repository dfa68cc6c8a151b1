package dev.wordyard.library;

import dev.wordyard.content.ListStore;
import dev.wordyard.content.ListView;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.lambda.Request;
import dev.wordyard.lambda.Response;
import dev.wordyard.lambda.Route;
import java.util.List;
import java.util.Optional;

/** A list's link, by which others can read it but not change it. */
final class ShareRoutes {
    private record ShareView(Optional<String> code) implements JsonRecord {}

    private final ListStore store;

    ShareRoutes(ListStore store) {
        this.store = store;
    }

    List<Route> routes() {
        return List.of(
                Route.post(
                        "/api/lists/{id}/share",
                        request -> Response.json(new ShareView(
                                Optional.of(store.share(request.caller().requirePlayer(), request.path("id")))))),
                Route.get(
                        "/api/lists/{id}/share",
                        request -> Response.json(
                                new ShareView(store.shareCode(request.caller().requirePlayer(), request.path("id"))))),
                Route.delete("/api/lists/{id}/share", this::withdraw),
                Route.get(
                        "/api/shared-lists/{code}",
                        request -> Response.json(ListView.of(store.shared(request.path("code"))))));
    }

    private Response withdraw(Request request) {
        store.withdraw(request.caller().requirePlayer(), request.path("id"));
        return Response.json(new ShareView(Optional.empty()));
    }
}
