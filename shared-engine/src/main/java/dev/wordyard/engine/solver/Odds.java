package dev.wordyard.engine.solver;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** The words that could be the answer, heaviest first, and their weights. */
final class Odds {
    final List<String> words;
    final int[] weights;
    final long total;
    private final Map<String, Integer> indexes = new HashMap<>();

    /** Words of one weight keep their order. */
    Odds(List<String> candidates, ToIntFunction<String> weight) {
        words = candidates.stream()
                .sorted(Comparator.comparingInt(weight).reversed())
                .toList();
        weights = words.stream().mapToInt(weight).toArray();
        total = Arrays.stream(weights).asLongStream().sum();
        words.forEach(word -> indexes.put(word, indexes.size()));
    }

    static Odds even(List<String> candidates) {
        return new Odds(candidates, word -> 1);
    }

    boolean isEven() {
        return weights[0] == weights[weights.length - 1];
    }

    /** The word's place among the words, or -1. */
    int indexOf(String word) {
        return indexes.getOrDefault(word, -1);
    }

    long weightOf(int[] places) {
        long sum = 0;
        for (int index : places) {
            sum += weights[index];
        }
        return sum;
    }

    List<Advice.Chance> chances() {
        return IntStream.range(0, words.size())
                .mapToObj(index -> new Advice.Chance(words.get(index), (double) weights[index] / total))
                .toList();
    }
}
