package dev.wordyard.content;

import dev.wordyard.core.json.Inline;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.core.json.MergedView;
import dev.wordyard.core.json.OmitIfEmpty;
import dev.wordyard.engine.words.ListLanguage;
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
        @Inline Optional<Content> content)
        implements JsonRecord {
    public record Content(
            Optional<String> language,
            boolean strictAccents,
            boolean keepArticles,
            List<EntryView> entries,
            @OmitIfEmpty List<MergedView> merged)
            implements JsonRecord {}

    public static ListView of(ListStore.Summary summary) {
        return of(summary, Optional.empty());
    }

    public static ListView of(ListStore.SavedList list) {
        return of(
                list.summary(),
                Optional.of(new Content(
                        list.rules().language().map(ListLanguage::tag),
                        list.rules().strictAccents(),
                        list.keepArticles(),
                        list.entries().stream().map(EntryView::of).toList(),
                        MergedView.in(list.terms()))));
    }

    private static ListView of(ListStore.Summary summary, Optional<Content> content) {
        return new ListView(
                summary.id(),
                summary.name(),
                summary.revision(),
                summary.entryCount(),
                summary.createdAt(),
                summary.updatedAt(),
                content);
    }
}
