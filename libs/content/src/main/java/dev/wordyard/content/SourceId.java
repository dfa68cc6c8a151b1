package dev.wordyard.content;

import dev.wordyard.core.json.Json;
import java.util.List;
import java.util.Locale;

/** Names a list, a document or a category: anything whose terms can be studied. */
public record SourceId(Kind kind, String id) {
    public enum Kind {
        LIST,
        DOCUMENT,
        CATEGORY
    }

    /** Reads what {@link #key} wrote. */
    public static SourceId parse(String key) {
        String[] parts = key.split(":", 2);
        return new SourceId(Kind.valueOf(parts[0].toUpperCase(Locale.ROOT)), parts[1]);
    }

    /** The ids of the documents among these keys. */
    public static List<String> documentsIn(List<String> keys) {
        return keys.stream()
                .map(SourceId::parse)
                .filter(source -> source.kind() == Kind.DOCUMENT)
                .map(SourceId::id)
                .toList();
    }

    public String key() {
        return Json.nameOf(kind) + ":" + id;
    }
}
