package dev.wordyard.engine.words;

import java.util.List;

/** A named word list that anyone may play. */
public record Category(int id, String name, Language language, List<Entry> entries) {
    public Category {
        entries = List.copyOf(entries);
    }
}
