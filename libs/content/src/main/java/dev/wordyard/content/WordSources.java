package dev.wordyard.content;

import dev.wordyard.content.ListStore.SavedList;
import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.PlayerId;
import dev.wordyard.core.Refusal;
import dev.wordyard.dynamo.Database;
import dev.wordyard.engine.words.BuiltInCategories;
import dev.wordyard.engine.words.Language;
import java.time.Clock;
import java.util.Optional;
import java.util.stream.Collectors;

/** Finds the categories and saved lists that games are made from. */
public final class WordSources {
    private final CategoryStore categories;
    private final ListStore lists;

    public WordSources(Database database, Clock clock) {
        this.categories = new CategoryStore(database);
        this.lists = new ListStore(database, clock);
    }

    public WordSource category(int id) {
        return BuiltInCategories.withId(id)
                .or(() -> id < CategoryStore.FIRST_ID ? Optional.empty() : categories.find(id))
                .map(WordSource::of)
                .orElseThrow(() -> Refusal.notFound(ErrorCode.CATEGORY_NOT_FOUND));
    }

    public WordSource list(PlayerId owner, String id) {
        SavedList list = lists.get(owner, id);
        Language language = Language.guess(
                list.entries().stream().map(entry -> entry.term().text()).collect(Collectors.joining()));
        return new WordSource(list.summary().name(), language, list.entries());
    }
}
