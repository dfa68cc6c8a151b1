package dev.wordyard.study;

import dev.wordyard.content.SourceId;
import dev.wordyard.core.json.Inline;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.engine.study.Memory;
import dev.wordyard.engine.words.Word;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** One source's terms, each with where its player stands. */
public record SourceView(SourceId.Kind kind, String id, String name, List<TermView> terms, List<Overview.DayView> days)
        implements JsonRecord {
    enum State {
        NEW,
        LEARNING,
        KNOWN
    }

    public record TermView(String term, State state, @Inline Optional<Schedule> schedule) implements JsonRecord {}

    public record Schedule(Instant dueAt, Instant reviewedAt, boolean missed, double stability, double difficulty)
            implements JsonRecord {}

    static SourceView of(Material material, StudyRecord study) {
        List<TermView> terms = material.terms().stream()
                .map(term -> term.entry().term())
                .map(term -> viewOf(term, study.cardOf(term).memory()))
                .toList();
        return new SourceView(
                material.source().kind(),
                material.source().id(),
                material.name(),
                terms,
                study.days().stream().map(Overview.DayView::of).toList());
    }

    private static TermView viewOf(Word term, Optional<Memory> memory) {
        return new TermView(
                term.display(),
                memory.map(met -> met.isKnown() ? State.KNOWN : State.LEARNING).orElse(State.NEW),
                memory.map(met -> new Schedule(
                        Instant.ofEpochSecond(met.dueAt()),
                        Instant.ofEpochSecond(met.reviewedAt()),
                        met.missed(),
                        met.model().stability(),
                        met.model().difficulty())));
    }
}
