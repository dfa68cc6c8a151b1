package dev.wordyard.challenges;

import dev.wordyard.core.json.Inline;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.core.json.OmitIfEmpty;
import dev.wordyard.games.store.GameInfo;
import dev.wordyard.games.store.GameInfo.Outcome;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * What the owner of a challenge sees.
 *
 * @param entries ended games from best to worst, then those in progress
 * @param answersWithheld true while the owner is playing the puzzle too, since missed words are its answers
 */
record Results(List<GameInfo> entries, boolean answersWithheld) {
    record View(List<PlayerView> players, List<MissedWord> missedWords, boolean answersWithheld)
            implements JsonRecord {}

    record PlayerView(
            String entryId,
            String name,
            @Inline ProgressView progress,
            @OmitIfEmpty boolean erased) implements JsonRecord {}

    record MissedWord(String word, long count) implements JsonRecord {}

    static String nameOf(GameInfo entry) {
        return entry.label().entry().orElseThrow().playerName();
    }

    View view() {
        return new View(
                entries.stream()
                        .map(entry ->
                                new PlayerView(entry.id(), nameOf(entry), ProgressView.of(entry), entry.isErased()))
                        .toList(),
                mostMissed(),
                answersWithheld);
    }

    private List<MissedWord> mostMissed() {
        Map<String, Long> counts = entries.stream()
                .flatMap(entry -> missedIn(entry).stream())
                .collect(Collectors.groupingBy(word -> word, TreeMap::new, Collectors.counting()));
        return counts.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .map(count -> new MissedWord(count.getKey(), count.getValue()))
                .toList();
    }

    List<String> missedIn(GameInfo entry) {
        return answersWithheld
                ? List.of()
                : entry.outcome().map(Outcome::missedWords).orElse(List.of());
    }
}
