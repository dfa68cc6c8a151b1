package dev.wordyard.engine.crossword;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Tells which words are forms of one word. It errs towards yes, which costs a grid only a choice.
 *
 * @param endings each ending, with what may take its place in the stem: IES gives Y
 * @param irregular each irregular form, with its stem
 */
public record Inflections(Map<String, List<String>> endings, Map<String, String> irregular) {
    private static final int SHORTEST_STEM = 3;

    public Inflections {
        endings = Map.copyOf(endings);
        irregular = Map.copyOf(irregular);
    }

    /** Whatever the word could be a form of, whether or not that is a word. */
    List<String> stemsOf(String word) {
        List<String> stems = new ArrayList<>();
        if (irregular.containsKey(word)) {
            stems.add(irregular.get(word));
        }
        for (int cut = 1; cut < word.length(); cut++) {
            for (String replacement : endings.getOrDefault(word.substring(cut), List.of())) {
                if (cut + replacement.length() >= SHORTEST_STEM) {
                    stems.add(word.substring(0, cut) + replacement);
                }
            }
        }
        return stems;
    }

    /** For each word, the place of the first that is linked to it by a chain of shared stems. */
    int[] familiesOf(List<String> words) {
        int[] parents = IntStream.range(0, words.size()).toArray();
        Map<String, Integer> firstWithStem = new HashMap<>();
        for (int word = 0; word < parents.length; word++) {
            List<String> stems = stemsOf(words.get(word));
            stems.add(words.get(word));
            for (String stem : stems) {
                int one = rootOf(word, parents);
                int other = rootOf(firstWithStem.merge(stem, word, Math::min), parents);
                parents[Math.max(one, other)] = Math.min(one, other);
            }
        }
        return IntStream.range(0, parents.length)
                .map(word -> rootOf(word, parents))
                .toArray();
    }

    private static int rootOf(int word, int[] parents) {
        return parents[word] == word ? word : rootOf(parents[word], parents);
    }
}
