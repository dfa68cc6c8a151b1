package dev.wordyard.content;

import dev.wordyard.core.Creation;
import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Limits;
import dev.wordyard.core.PlayerId;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.dynamo.Database;
import dev.wordyard.engine.words.Word;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Players' study documents, as text. An unknown id is refused, and so is another player's. */
public final class DocumentStore {
    /** A document without its text. */
    public record Summary(String id, String name, Optional<String> course, int characters, Instant createdAt) {}

    /** The text has paragraphs apart by blank lines, {@code # } before headings, and Markdown's bold and italic. */
    public record Document(Summary summary, String text) {}

    private record Label(String name, Optional<String> course, int characters) implements JsonRecord {}

    private static final ChunkedStore.Kind<Label> KIND = new ChunkedStore.Kind<>(
            "document",
            Label.class,
            Limits.DOCUMENTS_PER_PLAYER,
            ErrorCode.DOCUMENT_NOT_FOUND,
            ErrorCode.TOO_MANY_DOCUMENTS);

    private final ChunkedStore<Label> store;

    private final TermSetStore termSets;
    private final StudyItems study;

    public DocumentStore(Database database, Clock clock) {
        this.termSets = new TermSetStore(database, clock);
        this.study = new StudyItems(database);
        this.store = new ChunkedStore<>(database, clock, KIND);
    }

    public Document get(PlayerId owner, String id) {
        return documentOf(store.get(owner, id));
    }

    /** Also clears a document whose text was deleted while it was being saved. */
    public Document getOrClear(PlayerId owner, String id) {
        return documentOf(store.getOrClear(owner, id));
    }

    public Optional<Document> find(PlayerId owner, String id) {
        return store.find(owner, id).map(DocumentStore::documentOf);
    }

    public Summary summary(PlayerId owner, String id) {
        return summaryOf(store.manifest(owner, id));
    }

    /** The newest first. */
    public List<Summary> summaries(PlayerId owner) {
        return store.manifests(owner).stream().map(DocumentStore::summaryOf).toList();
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
        return summaryOf(
                store.create(owner, creation, new Label(name, course, text.codePointCount(0, text.length())), text));
    }

    /** What was made from it goes first, so that an interrupted deletion can be repeated. */
    public void delete(PlayerId owner, String id) {
        study.delete(owner, new SourceId(SourceId.Kind.DOCUMENT, id));
        termSets.delete(owner, id);
        store.delete(owner, id);
    }

    /** Does nothing when the document has gone already. */
    public void deleteIfOwned(PlayerId owner, String id) {
        store.deleteIfOwned(owner, id);
    }

    /** Safe to repeat after an interruption. */
    public void deleteAll(PlayerId owner) {
        termSets.deleteAll(owner);
        store.deleteAll(owner);
    }

    private static Document documentOf(ChunkedStore.Item<Label> item) {
        return new Document(summaryOf(item.manifest()), item.content());
    }

    private static Summary summaryOf(Manifest<Label> manifest) {
        Label label = manifest.label();
        return new Summary(manifest.id(), label.name(), label.course(), label.characters(), manifest.createdAt());
    }
}
