package dev.wordyard.content;

import dev.wordyard.engine.words.Entry;
import java.util.List;

/** An entry of a list or a category as it is stored: {@code ["ebb", "The sea going out"]}. */
final class EntryForm {
    private EntryForm() {}

    static List<List<String>> write(List<Entry> entries) {
        return entries.stream()
                .map(entry -> List.of(entry.term().display(), entry.definition()))
                .toList();
    }

    static List<Entry> read(List<List<String>> stored) {
        return stored.stream().map(pair -> Entry.of(pair.get(0), pair.get(1))).toList();
    }
}
