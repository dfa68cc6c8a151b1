package dev.wordyard.content;

import dev.wordyard.core.json.JsonRecord;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** A saved list as the API shows it, in its own routes and in an export. A listing leaves the entries out. */
public record ListView(
        String id,
        String name,
        int revision,
        int entryCount,
        Instant createdAt,
        Instant updatedAt,
        Optional<List<EntryView>> entries)
        implements JsonRecord {
    public static ListView of(ListStore.Summary summary) {
        return of(summary, Optional.empty());
    }

    public static ListView of(ListStore.SavedList list) {
        return of(
                list.summary(),
                Optional.of(list.entries().stream().map(EntryView::of).toList()));
    }

    private static ListView of(ListStore.Summary summary, Optional<List<EntryView>> entries) {
        return new ListView(
                summary.id(),
                summary.name(),
                summary.revision(),
                summary.entryCount(),
                summary.createdAt(),
                summary.updatedAt(),
                entries);
    }
}
