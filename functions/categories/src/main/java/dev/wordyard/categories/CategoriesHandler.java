package dev.wordyard.categories;

import dev.wordyard.engine.words.BuiltInCategories;
import dev.wordyard.engine.words.Language;
import dev.wordyard.platform.ApiFunction;
import dev.wordyard.platform.Platform;
import dev.wordyard.platform.Rehearsal;
import dev.wordyard.platform.http.Json;
import dev.wordyard.platform.http.Request;
import dev.wordyard.platform.http.Response;
import dev.wordyard.platform.http.Route;
import dev.wordyard.platform.store.CategoryStore;
import dev.wordyard.platform.store.CategoryStore.Heading;
import java.util.List;
import java.util.stream.Stream;

/** Lists the categories. The template also sends it every API path that no function has, which it answers with 404. */
public final class CategoriesHandler extends ApiFunction {
    private final CategoryStore store;

    public CategoriesHandler() {
        this(Platform.fromEnvironment());
    }

    public CategoriesHandler(Platform platform) {
        super(platform);
        this.store = new CategoryStore(platform.database());
    }

    @Override
    protected List<Route> routes() {
        return List.of(Route.get("/api/categories", this::list));
    }

    private Response list(Request request) {
        Language language = request.query().language();
        return Response.json(Stream.concat(BuiltInCategories.all().stream().map(Heading::of), store.headings().stream())
                .filter(heading -> heading.language() == language)
                .map(heading -> Json.object()
                        .with("id", heading.id())
                        .with("name", heading.name())
                        .with("word_count", heading.wordCount()))
                .toList());
    }

    @Override
    protected void rehearse(Rehearsal rehearsal) {
        rehearsal.send("GET", "/api/categories?language=ru", "");
        rehearsal.send("GET", "/api/nowhere", "");
    }
}
