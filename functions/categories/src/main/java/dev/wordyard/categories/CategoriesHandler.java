package dev.wordyard.categories;

import dev.wordyard.content.CategoryStore;
import dev.wordyard.content.CategoryStore.Heading;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.core.json.SnakeCase;
import dev.wordyard.engine.words.BuiltInCategories;
import dev.wordyard.engine.words.Language;
import dev.wordyard.lambda.ApiFunction;
import dev.wordyard.lambda.Platform;
import dev.wordyard.lambda.Rehearsal;
import dev.wordyard.lambda.Response;
import dev.wordyard.lambda.Route;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/** Lists the categories. The template also sends it every API path that no function has, which it answers with 404. */
public final class CategoriesHandler extends ApiFunction {
    @SnakeCase
    private record CategoryView(int id, String name, int wordCount) implements JsonRecord {}

    public CategoriesHandler() {
        this(Platform.fromEnvironment());
    }

    public CategoriesHandler(Platform platform) {
        super(platform);
    }

    @Override
    protected List<Route> routes(Platform platform) {
        CategoryStore store = new CategoryStore(platform.database());
        return List.of(Route.get(
                        "/api/categories",
                        request -> list(store, request.query().language()))
                .cachedFor(Duration.ofMinutes(1)));
    }

    private static Response list(CategoryStore store, Language language) {
        return Response.json(Stream.concat(BuiltInCategories.all().stream().map(Heading::of), store.headings().stream())
                .filter(heading -> heading.language() == language)
                .map(heading -> new CategoryView(heading.id(), heading.name(), heading.wordCount()))
                .toList());
    }

    @Override
    protected void rehearse(Rehearsal rehearsal) {
        rehearsal.send("GET", "/api/categories", "");
        rehearsal.expect(404, "GET", "/api/nowhere", "");
    }
}
