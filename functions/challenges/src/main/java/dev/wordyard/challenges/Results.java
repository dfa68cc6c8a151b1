package dev.wordyard.challenges;

import dev.wordyard.platform.http.Json;
import dev.wordyard.platform.http.JsonObject;
import dev.wordyard.platform.store.GameInfo;
import dev.wordyard.platform.store.GameInfo.Outcome;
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
    static String nameOf(GameInfo entry) {
        return entry.label().entry().orElseThrow().playerName();
    }

    JsonObject toJson() {
        return Json.object()
                .with("players", entries.stream().map(Results::player).toList())
                .with("missedWords", mostMissed())
                .with("answersWithheld", answersWithheld);
    }

    private static JsonObject player(GameInfo entry) {
        return Json.object()
                .with("entryId", entry.id())
                .with("name", nameOf(entry))
                .withAll(Status.view(entry));
    }

    private List<JsonObject> mostMissed() {
        Map<String, Long> counts = entries.stream()
                .flatMap(entry -> missedIn(entry).stream())
                .collect(Collectors.groupingBy(word -> word, TreeMap::new, Collectors.counting()));
        return counts.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .map(count -> Json.object().with("word", count.getKey()).with("count", count.getValue()))
                .toList();
    }

    List<String> missedIn(GameInfo entry) {
        return answersWithheld
                ? List.of()
                : entry.outcome().map(Outcome::missedWords).orElse(List.of());
    }
}
