package dev.wordyard.content;

import dev.wordyard.engine.words.Category;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.Word;
import java.util.List;

/** A category or a saved list, as a game draws on it. */
public record WordSource(String name, Language language, List<Entry> entries) {
    public static WordSource of(Category category) {
        return new WordSource(category.name(), category.language(), category.entries());
    }

    public List<Word> terms() {
        return entries.stream().map(Entry::term).toList();
    }
}
