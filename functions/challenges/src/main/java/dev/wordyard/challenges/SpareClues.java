package dev.wordyard.challenges;

import dev.wordyard.content.WordSource;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Word;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The list's clues for a puzzle that shows none, such as a word search. A challenge outlives its list, and needs them
 * for practice in other games and for a list of missed words.
 */
record SpareClues(List<Clue> clues) implements JsonRecord {
    record Clue(String term, String text) implements JsonRecord {}

    /** Nothing when the puzzle has clues of its own, or the source has none for its words. */
    static Optional<SpareClues> of(List<Entry> puzzle, WordSource source) {
        if (puzzle.stream().anyMatch(entry -> !entry.definition().isEmpty())) {
            return Optional.empty();
        }
        Map<Word, String> listed = new HashMap<>();
        source.entries().stream()
                .filter(entry -> !entry.definition().isEmpty())
                .forEach(entry -> listed.putIfAbsent(entry.term(), entry.definition()));
        List<Clue> kept = puzzle.stream()
                .map(Entry::term)
                .flatMap(term -> Stream.ofNullable(listed.get(term)).map(text -> new Clue(term.display(), text)))
                .toList();
        return kept.isEmpty() ? Optional.empty() : Optional.of(new SpareClues(kept));
    }

    List<Entry> addedTo(List<Entry> puzzle) {
        Map<String, String> byTerm = new HashMap<>();
        clues.forEach(clue -> byTerm.put(clue.term(), clue.text()));
        return puzzle.stream()
                .map(entry ->
                        new Entry(entry.term(), byTerm.getOrDefault(entry.term().display(), "")))
                .toList();
    }
}
