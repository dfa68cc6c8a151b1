package dev.wordyard.engine.solver;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Finds words that differ in one place only, such as ?IGHT. They are what makes a position run out of rows. */
final class WordFamilies {
    /** For each place and word, the first word that is the same in all the other places. */
    private final int[][] eldest;
    /** All zero between calls. */
    private final int[] sizes;

    WordFamilies(Candidates candidates) {
        eldest = new int[candidates.wordLength()][candidates.count()];
        sizes = new int[candidates.count()];
        for (int place = 0; place < eldest.length; place++) {
            Map<String, Integer> eldestOfRest = new HashMap<>();
            for (int word = 0; word < candidates.count(); word++) {
                String text = candidates.spelling(word).word;
                Integer earlier = eldestOfRest.putIfAbsent(text.substring(0, place) + text.substring(place + 1), word);
                eldest[place][word] = earlier == null ? word : earlier;
            }
        }
    }

    /** The largest family among the words, in their order. */
    int[] largest(int[] words) {
        int bestSize = 0;
        int[] bestPlace = eldest[0];
        int bestEldest = 0;
        for (int[] eldestOfWord : eldest) {
            for (int word : words) {
                int size = ++sizes[eldestOfWord[word]];
                if (size > bestSize) {
                    bestSize = size;
                    bestPlace = eldestOfWord;
                    bestEldest = eldestOfWord[word];
                }
            }
            for (int word : words) {
                sizes[eldestOfWord[word]] = 0;
            }
        }
        return members(words, bestPlace, bestEldest);
    }

    private static int[] members(int[] words, int[] eldestOfWord, int eldest) {
        return Arrays.stream(words).filter(word -> eldestOfWord[word] == eldest).toArray();
    }
}
