package dev.wordyard.platform.store;

import dev.wordyard.engine.words.Entry;
import dev.wordyard.platform.http.Creation;
import dev.wordyard.platform.http.Json;
import dev.wordyard.platform.http.JsonObject;
import dev.wordyard.platform.http.Limits;
import dev.wordyard.platform.http.PlayerId;
import java.time.Clock;
import java.time.Instant;
import java.util.List;

/** Players' saved word lists. An unknown id is refused with a 404, and another player's with a 403. */
public final class ListStore {
    /** A list without its entries. */
    public record Summary(String id, String name, int entryCount, Instant createdAt, Instant updatedAt) {
        public JsonObject toJson() {
            return Json.object()
                    .with("id", id)
                    .with("name", name)
                    .with("entryCount", entryCount)
                    .with("createdAt", createdAt)
                    .with("updatedAt", updatedAt);
        }
    }

    public record SavedList(Summary summary, List<Entry> entries) {
        public JsonObject toJson() {
            return summary.toJson()
                    .with("entries", entries.stream().map(ListStore::toJson).toList());
        }
    }

    private final Shelf shelf;

    public ListStore(Database database, Clock clock) {
        this.shelf = new Shelf(database, clock, "list", Limits.LISTS_PER_PLAYER);
    }

    public SavedList get(PlayerId owner, String id) {
        return listOf(shelf.get(owner, id));
    }

    /** The last changed first. */
    public List<Summary> summaries(PlayerId owner) {
        return shelf.manifests(owner).stream().map(ListStore::summaryOf).toList();
    }

    /** A repeated request gets the list that the first one made, as it now stands. */
    public SavedList create(PlayerId owner, Creation creation, String name, List<Entry> entries) {
        Manifest manifest = shelf.create(owner, creation, label(name, entries), content(entries));
        return creation.keyed() ? get(owner, manifest.id()) : new SavedList(summaryOf(manifest), entries);
    }

    public SavedList replace(PlayerId owner, String id, String name, List<Entry> entries) {
        return new SavedList(summaryOf(shelf.replace(owner, id, label(name, entries), content(entries))), entries);
    }

    public void delete(PlayerId owner, String id) {
        shelf.delete(owner, id);
    }

    /** Safe to repeat after an interruption. */
    public void deleteAll(PlayerId owner) {
        shelf.deleteAll(owner);
    }

    /** An entry as the API shows it. */
    public static JsonObject toJson(Entry entry) {
        return Json.object().with("term", entry.term().display()).with("definition", entry.definition());
    }

    private static JsonObject label(String name, List<Entry> entries) {
        return Json.object().with("name", name).with("count", entries.size());
    }

    private static String content(List<Entry> entries) {

        return Json.object().with("entries", EntryForm.write(entries)).toString();
    }

    private static SavedList listOf(Shelf.Item item) {
        return new SavedList(
                summaryOf(item.manifest()),
                Json.readStored(item.content(), stored -> EntryForm.read(stored.get("entries"))));
    }

    private static Summary summaryOf(Manifest manifest) {
        return new Summary(
                manifest.id(),
                manifest.label().get("name").text(),
                manifest.label().get("count").integer(),
                manifest.createdAt(),
                manifest.updatedAt());
    }
}
