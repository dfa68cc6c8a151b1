package dev.wordyard.challenges;

import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.games.store.GameInfo;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A word, and how many ended games lacked it. */
record MissedWord(String word, long count) implements JsonRecord {
    /** The most missed first. */
    static List<MissedWord> in(Stream<GameInfo> games) {
        Map<String, Long> counts = games.flatMap(game -> game.outcome().stream())
                .flatMap(ended -> ended.missedWords().stream())
                .collect(Collectors.groupingBy(word -> word, TreeMap::new, Collectors.counting()));
        return counts.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .map(count -> new MissedWord(count.getKey(), count.getValue()))
                .toList();
    }
}
