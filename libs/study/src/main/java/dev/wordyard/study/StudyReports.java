package dev.wordyard.study;

import dev.wordyard.content.DocumentStore;
import dev.wordyard.content.ListStore;
import dev.wordyard.content.SourceId;
import dev.wordyard.content.TermSetStore;
import dev.wordyard.core.PlayerId;
import dev.wordyard.dynamo.Database;
import dev.wordyard.games.GameKinds;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;

/** Shows, exports and deletes a player's study records. */
public final class StudyReports {
    private final StudyStore store;
    private final Materials materials;
    private final ListStore lists;
    private final DocumentStore documents;
    private final TermSetStore termSets;

    public StudyReports(Database database, Clock clock, GameKinds kinds, DocumentTerms documentTerms) {
        this.store = new StudyStore(database, kinds, clock);
        this.materials = new Materials(database, clock, documentTerms);
        this.lists = new ListStore(database, clock);
        this.documents = new DocumentStore(database, clock);
        this.termSets = new TermSetStore(database, clock);
    }

    public SourceView of(PlayerId owner, SourceId source) {
        return SourceView.of(
                materials.open(owner, source), store.find(owner, source).orElse(StudyRecord.EMPTY));
    }

    /** It reads a source, or a record's games, only where the record is behind them. */
    public Overview overview(PlayerId owner) {
        Map<SourceId, StudyRecord> stored = store.stored(owner);
        Map<SourceId, StudyRecord> current = new HashMap<>();
        BiFunction<SourceId, Integer, Optional<StudyRecord>> refresh = (source, revision) -> Optional.ofNullable(
                        stored.get(source))
                .map(study -> current.computeIfAbsent(source, key -> refreshed(owner, source, study, revision)));

        List<Overview.Source> sources = new ArrayList<>();
        for (ListStore.Summary list : lists.summaries(owner)) {
            SourceId source = new SourceId(SourceId.Kind.LIST, list.id());
            sources.add(line(
                    source,
                    list.name(),
                    Optional.empty(),
                    refresh.apply(source, list.revision()),
                    Optional.of(list.entryCount())));
        }
        Map<String, TermSetStore.Summary> sets = termSets.summaries(owner);
        for (DocumentStore.Summary document : documents.summaries(owner)) {
            SourceId source = new SourceId(SourceId.Kind.DOCUMENT, document.id());
            Optional<TermSetStore.Summary> set = Optional.ofNullable(sets.get(document.id()));
            sources.add(line(
                    source,
                    document.name(),
                    document.course(),
                    refresh.apply(
                            source, set.map(TermSetStore.Summary::revision).orElse(0)),
                    set.map(TermSetStore.Summary::played)));
        }
        stored.keySet().stream()
                .filter(source -> source.kind() == SourceId.Kind.CATEGORY)
                .flatMap(source -> materials.find(owner, source).stream())
                .forEach(category -> sources.add(line(
                        category.source(),
                        category.name(),
                        Optional.empty(),
                        refresh.apply(category.source(), category.revision()),
                        Optional.empty())));
        return Overview.of(sources, current.values(), store.now());
    }

    private StudyRecord refreshed(PlayerId owner, SourceId source, StudyRecord stored, int revision) {
        Optional<Material> changed = stored.revision() == revision ? Optional.empty() : materials.find(owner, source);
        if (changed.isEmpty() && stored.open().isEmpty()) {
            return stored;
        }
        // A record that has just been deleted stays so.
        return store.update(
                owner,
                source,
                study -> study.equals(StudyRecord.EMPTY)
                        ? study
                        : changed.map(study::matching).orElse(study));
    }

    private Overview.Source line(
            SourceId source,
            String name,
            Optional<String> course,
            Optional<StudyRecord> study,
            Optional<Integer> total) {
        return new Overview.Source(
                source.kind(),
                source.id(),
                name,
                course,
                study.filter(StudyRecord::practised).isPresent(),
                study.map(found -> Overview.Counts.of(found, store.now()))
                        .or(() -> total.map(Overview.Counts::untouched)));
    }

    /** The sources of which the player has a record. */
    public Set<SourceId> studied(PlayerId owner) {
        return store.stored(owner).keySet();
    }

    /** Writes nothing, and gives nothing for a source that has gone. */
    public Optional<SourceView> export(PlayerId owner, SourceId source) {
        return store.find(owner, source)
                .flatMap(study -> materials.find(owner, source).map(material -> SourceView.of(material, study)));
    }

    /** All of the source's terms become new again. */
    public void forget(PlayerId owner, SourceId source) {
        store.delete(owner, source);
    }
}
