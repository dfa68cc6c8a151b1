package dev.wordyard.platform.games;

import dev.wordyard.engine.words.BuiltInCategories;
import dev.wordyard.platform.http.ApiException;
import dev.wordyard.platform.http.Request;
import dev.wordyard.platform.store.CategoryStore;
import dev.wordyard.platform.store.Database;
import java.util.Optional;

/** Finds the categories and saved lists that games are made from. */
public final class WordSources {
    private final CategoryStore categories;

    public WordSources(Database database) {
        this.categories = new CategoryStore(database);
    }

    public WordSource category(int id) {
        return BuiltInCategories.withId(id)
                .or(() -> id < CategoryStore.FIRST_ID ? Optional.empty() : categories.find(id))
                .map(WordSource::of)
                .orElseThrow(() -> ApiException.notFound("category"));
    }

    /** A saved list of the requesting player's own. */
    public WordSource list(String id, Request request) {
        request.requirePlayer();
        throw ApiException.notFound("list");
    }
}
