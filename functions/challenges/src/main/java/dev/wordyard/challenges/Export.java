package dev.wordyard.challenges;

import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Refusal;
import dev.wordyard.core.json.Json;
import dev.wordyard.core.json.JsonRecord;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** One page of a player's export, small enough for a Lambda reply and quick enough for its timeout. */
final class Export {
    private static final int MOST_ITEMS = 300;
    /** Only a page with a single long document is larger. */
    private static final int MOST_CHARACTERS = 500_000;

    record Page(
            List<JsonRecord> challenges,
            List<JsonRecord> classes,
            List<JsonRecord> documents,
            List<JsonRecord> games,
            List<JsonRecord> lists,
            List<JsonRecord> pictures,
            List<JsonRecord> study,
            Optional<String> next)
            implements JsonRecord {}

    private final Map<String, List<JsonRecord>> taken = new TreeMap<>();
    private String cursor;
    private int items;
    private int characters;

    private Export(String after) {
        this.cursor = after;
    }

    /** @param after a section's name and an item's key. The sections must come in the order of their names */
    static Page page(List<OwnedData.Section> sections, String after) {
        Export export = new Export(after);
        boolean complete = sections.stream().allMatch(export::takeFrom);
        return new Page(
                export.taken("challenges"),
                export.taken("classes"),
                export.taken("documents"),
                export.taken("games"),
                export.taken("lists"),
                export.taken("pictures"),
                export.taken("study"),
                complete ? Optional.empty() : Optional.of(export.cursor));
    }

    static Refusal badCursor() {
        return new Refusal(ErrorCode.INVALID_FIELD, "after must be the next of an earlier reply.");
    }

    private List<JsonRecord> taken(String section) {
        return taken.getOrDefault(section, List.of());
    }

    /** False when the page filled up before the section's end. */
    private boolean takeFrom(OwnedData.Section section) {
        String prefix = section.name() + ".";
        if (!cursor.startsWith(prefix) && cursor.compareTo(prefix) > 0) {
            return true;
        }
        String lastKey = cursor.startsWith(prefix) ? cursor.substring(prefix.length()) : "";
        for (Iterator<OwnedData.Item> remaining =
                        section.itemsAfter().apply(lastKey).iterator();
                remaining.hasNext(); ) {
            OwnedData.Item item = remaining.next();
            Optional<JsonRecord> content = item.content().get();
            characters += content.map(view -> Json.write(view).length()).orElse(0);
            if (items == MOST_ITEMS || (items > 0 && characters > MOST_CHARACTERS)) {
                return false;
            }
            items++;
            cursor = prefix + item.key();
            content.ifPresent(taken.computeIfAbsent(section.name(), name -> new ArrayList<>())::add);
        }
        return true;
    }
}
