package dev.wordyard.content;

import dev.wordyard.core.json.JsonRecord;
import java.time.Instant;
import java.util.Optional;

/** A document as the API shows it, in its own routes and in an export. A listing leaves the text out. */
public record DocumentView(
        String id, String name, Optional<String> course, int characters, Instant createdAt, Optional<String> text)
        implements JsonRecord {
    public static DocumentView of(DocumentStore.Summary summary) {
        return of(summary, Optional.empty());
    }

    public static DocumentView of(DocumentStore.Document document) {
        return of(document.summary(), Optional.of(document.text()));
    }

    private static DocumentView of(DocumentStore.Summary summary, Optional<String> text) {
        return new DocumentView(
                summary.id(), summary.name(), summary.course(), summary.characters(), summary.createdAt(), text);
    }
}
