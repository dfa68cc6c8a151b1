package dev.wordyard.challenges;

import dev.wordyard.platform.http.Json;
import dev.wordyard.platform.http.JsonObject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** One page of a player's export, small enough for a Lambda reply and quick enough for its timeout. */
final class Export {
    private static final int MOST_ITEMS = 300;
    /** Only a page with a single long document is larger. */
    private static final int MOST_CHARACTERS = 500_000;

    private final Map<String, List<JsonObject>> taken = new TreeMap<>();
    private String cursor;
    private int items;
    private int characters;

    private Export(String after) {
        this.cursor = after;
    }

    /** @param after a section's name and an item's key. The sections must come in the order of their names */
    static JsonObject page(List<Possessions.Section> sections, String after) {
        Export export = new Export(after);
        boolean complete = sections.stream().allMatch(export::takeFrom);
        JsonObject page = Json.object();
        sections.forEach(section -> page.with(section.name(), export.taken.getOrDefault(section.name(), List.of())));
        return page.withIf(!complete, "next", export.cursor);
    }

    /** False when the page filled up before the section's end. */
    private boolean takeFrom(Possessions.Section section) {
        String prefix = section.name() + ".";
        if (!cursor.startsWith(prefix) && cursor.compareTo(prefix) > 0) {
            return true;
        }
        List<Possessions.Item> remaining = section.items()
                .get()
                .filter(item -> (prefix + item.key()).compareTo(cursor) > 0)
                .sorted(Comparator.comparing(Possessions.Item::key))
                .toList();
        for (Possessions.Item item : remaining) {
            Optional<JsonObject> content = item.content().get();
            characters += content.map(json -> json.toString().length()).orElse(0);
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
