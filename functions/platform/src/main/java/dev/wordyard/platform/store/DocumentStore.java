package dev.wordyard.platform.store;

import dev.wordyard.engine.words.Word;
import dev.wordyard.platform.http.Creation;
import dev.wordyard.platform.http.Field;
import dev.wordyard.platform.http.Json;
import dev.wordyard.platform.http.JsonObject;
import dev.wordyard.platform.http.Limits;
import dev.wordyard.platform.http.PlayerId;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Players' study documents, as text. An unknown id is refused with a 404, and another player's with a 403. */
public final class DocumentStore {
    /** A document without its text. */
    public record Summary(String id, String name, Optional<String> course, int characters, Instant createdAt) {
        public JsonObject toJson() {
            return Json.object()
                    .with("id", id)
                    .with("name", name)
                    .withPresent("course", course)
                    .with("characters", characters)
                    .with("createdAt", createdAt);
        }
    }

    /** The text has paragraphs apart by blank lines, {@code # } before headings, and Markdown's bold and italic. */
    public record Document(Summary summary, String text) {
        public JsonObject toJson() {
            return summary.toJson().with("text", text);
        }
    }

    private final Shelf shelf;

    public DocumentStore(Database database, Clock clock) {
        this.shelf = new Shelf(database, clock, "document", Limits.DOCUMENTS_PER_PLAYER);
    }

    public Document get(PlayerId owner, String id) {
        return documentOf(shelf.get(owner, id));
    }

    public Summary summary(PlayerId owner, String id) {
        return summaryOf(shelf.manifest(owner, id));
    }

    /** The newest first. */
    public List<Summary> summaries(PlayerId owner) {
        return shelf.manifests(owner).stream().map(DocumentStore::summaryOf).toList();
    }

    /** The documents of a course, whose name may be given in any case. Empty for an unknown course. */
    public List<Summary> inCourse(PlayerId owner, String course) {
        return summaries(owner).stream()
                .filter(summary -> summary.course()
                        .filter(Word.tidy(course)::equalsIgnoreCase)
                        .isPresent())
                .toList();
    }

    /** A repeated request gets the document that the first one made. */
    public Summary create(PlayerId owner, Creation creation, String name, Optional<String> course, String text) {
        JsonObject label = Json.object()
                .with("name", name)
                .withPresent("course", course)
                .with("characters", text.codePointCount(0, text.length()));
        return summaryOf(shelf.create(owner, creation, label, text));
    }

    public void delete(PlayerId owner, String id) {
        shelf.delete(owner, id);
    }

    /** Safe to repeat after an interruption. */
    public void deleteAll(PlayerId owner) {
        shelf.deleteAll(owner);
    }

    private static Document documentOf(Shelf.Item item) {
        return new Document(summaryOf(item.manifest()), item.content());
    }

    private static Summary summaryOf(Manifest manifest) {
        return new Summary(
                manifest.id(),
                manifest.label().get("name").text(),
                manifest.label().find("course").map(Field::text),
                manifest.label().get("characters").integer(),
                manifest.createdAt());
    }
}
