package dev.wordyard.content;

import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.engine.words.Entry;

/** An entry as the API shows it. */
public record EntryView(String term, String definition) implements JsonRecord {
    public static EntryView of(Entry entry) {
        return new EntryView(entry.term().display(), entry.definition());
    }
}
