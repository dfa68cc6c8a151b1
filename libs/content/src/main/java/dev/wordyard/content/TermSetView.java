package dev.wordyard.content;

import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.engine.vocabulary.Difficulty;
import java.util.List;

/** A document's terms, in their own routes and in an export. */
public record TermSetView(List<LineView> terms) implements JsonRecord {
    public record LineView(String term, String definition, Difficulty difficulty, boolean dropped)
            implements JsonRecord {}

    public static TermSetView of(TermSet set) {
        return new TermSetView(set.lines().stream()
                .map(line -> new LineView(
                        line.term().entry().term().display(),
                        line.term().entry().definition(),
                        line.term().difficulty(),
                        line.dropped()))
                .toList());
    }
}
