package dev.wordyard.content;

import dev.wordyard.content.ListStore.SavedList;
import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.PlayerId;
import dev.wordyard.core.Refusal;
import dev.wordyard.dynamo.Database;
import dev.wordyard.engine.words.BuiltInCategories;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.Word;
import java.time.Clock;
import java.util.Locale;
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
        return of(lists.get(owner, id));
    }

    public static WordSource of(SavedList list) {
        Language language = list.rules()
                .language()
                .flatMap(stated ->
                        Language.ofCode(Locale.forLanguageTag(stated.tag()).getLanguage()))
                .orElseGet(() ->
                        Language.guess(list.terms().stream().map(Word::text).collect(Collectors.joining())));
        return new WordSource(list.summary().name(), language, list.entries());
    }
}
