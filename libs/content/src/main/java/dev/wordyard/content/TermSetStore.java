package dev.wordyard.content;

import dev.wordyard.core.Creation;
import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.PlayerId;
import dev.wordyard.core.json.Json;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.core.json.OmitIfEmpty;
import dev.wordyard.dynamo.Database;
import dev.wordyard.dynamo.Retries;
import dev.wordyard.engine.vocabulary.Difficulty;
import dev.wordyard.engine.vocabulary.Term;
import dev.wordyard.engine.words.Entry;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** The term sets of players' documents, each under its document's id. */
public final class TermSetStore {
    /** A set without its terms, of which {@code played} are not dropped. */
    public record Summary(int revision, int played) {}

    private record Label(int count) implements JsonRecord {}

    private record LineForm(
            String term,
            String clue,
            Difficulty rated,
            @OmitIfEmpty boolean dropped) implements JsonRecord {}

    private record Content(List<LineForm> terms) implements JsonRecord {}

    private static final ChunkedStore.Kind<Label> KIND = new ChunkedStore.Kind<>(
            "terms", Label.class, Integer.MAX_VALUE, ErrorCode.DOCUMENT_NOT_FOUND, ErrorCode.TOO_MANY_DOCUMENTS);

    private final ChunkedStore<Label> store;

    public TermSetStore(Database database, Clock clock) {
        this.store = new ChunkedStore<>(database, clock, KIND);
    }

    public Optional<TermSet> find(PlayerId owner, String documentId) {
        return store.find(owner, documentId).map(TermSetStore::setOf);
    }

    /** By their documents' ids. */
    public Map<String, Summary> summaries(PlayerId owner) {
        return store.manifests(owner).stream()
                .collect(Collectors.toMap(
                        Manifest::id,
                        each -> new Summary(each.revision(), each.label().count())));
    }

    /** Gives the set that stands, which is another request's if that came first. */
    public TermSet createIfAbsent(PlayerId owner, String documentId, TermSet set) {
        store.create(
                owner, new Creation(documentId, 0, true), new Label(set.played().size()), content(set));
        return setOf(store.get(owner, documentId));
    }

    /** Applies the change to a stored set, again if another change comes between. */
    public TermSet change(PlayerId owner, String documentId, UnaryOperator<TermSet> change) {
        return Retries.until(() -> {
            ChunkedStore.Item<Label> old = store.get(owner, documentId);
            TermSet changed = change.apply(setOf(old));
            return store.tryReplace(
                            owner, old.manifest(), new Label(changed.played().size()), content(changed))
                    .map(manifest -> new TermSet(manifest.revision(), changed.lines()));
        });
    }

    void delete(PlayerId owner, String documentId) {
        store.deleteIfOwned(owner, documentId);
    }

    void deleteAll(PlayerId owner) {
        store.deleteAll(owner);
    }

    private static String content(TermSet set) {
        return Json.write(new Content(set.lines().stream()
                .map(line -> new LineForm(
                        line.term().entry().term().display(),
                        line.term().entry().definition(),
                        line.term().difficulty(),
                        line.dropped()))
                .toList()));
    }

    private static TermSet setOf(ChunkedStore.Item<Label> item) {
        return new TermSet(
                item.manifest().revision(),
                Json.read(item.content(), Content.class).terms().stream()
                        .map(form -> new TermSet.Line(
                                new Term(Entry.of(form.term(), form.clue()), form.rated()), form.dropped()))
                        .toList());
    }
}
