package dev.wordyard.platform.games;

import dev.wordyard.engine.words.BuiltInCategories;
import dev.wordyard.engine.words.Language;
import dev.wordyard.platform.http.ApiException;
import dev.wordyard.platform.http.Request;
import dev.wordyard.platform.store.CategoryStore;
import dev.wordyard.platform.store.ListStore;
import dev.wordyard.platform.store.ListStore.SavedList;
import java.util.Optional;
import java.util.stream.Collectors;

/** Finds the categories and saved lists that games are made from. */
public final class WordSources {
    private final CategoryStore categories;
    private final ListStore lists;

    public WordSources(CategoryStore categories, ListStore lists) {
        this.categories = categories;
        this.lists = lists;
    }

    WordSource category(int id) {
        return BuiltInCategories.withId(id)
                .or(() -> id < CategoryStore.FIRST_ID ? Optional.empty() : categories.find(id))
                .map(WordSource::of)
                .orElseThrow(() -> ApiException.notFound("category"));
    }

    /** A saved list of the requesting player's own. */
    WordSource list(String id, Request request) {
        SavedList list = lists.get(request.requirePlayer(), id);
        Language language = Language.guess(
                list.entries().stream().map(entry -> entry.term().text()).collect(Collectors.joining()));
        return new WordSource(list.summary().name(), language, list.entries());
    }
}
