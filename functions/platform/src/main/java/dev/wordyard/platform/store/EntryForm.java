package dev.wordyard.platform.store;

import dev.wordyard.engine.words.Entry;
import dev.wordyard.platform.http.Field;
import java.util.List;

/** An entry of a list or a category as it is stored: {@code ["ebb", "The sea going out"]}. */
final class EntryForm {
    private EntryForm() {}

    static List<List<String>> write(List<Entry> entries) {
        return entries.stream()
                .map(entry -> List.of(entry.term().display(), entry.definition()))
                .toList();
    }

    static List<Entry> read(Field stored) {
        return stored.list(pair -> {
            List<String> texts = pair.list(Field::text);
            return Entry.of(texts.get(0), texts.get(1));
        });
    }
}
