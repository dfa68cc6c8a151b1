package dev.wordyard.engine.solver;

import dev.wordyard.engine.words.WordBank;
import dev.wordyard.engine.words.WordBanks;
import dev.wordyard.engine.words.WordData;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * How likely each word of a bank is to be an answer, from {@code likelihoods.txt}. A line gives a word and its weight,
 * then {@code avoid} if advice should shun it. A word that is not listed has the least weight.
 */
final class Likelihoods {
    static final Likelihoods NONE = new Likelihoods(List.of());

    private static final int LEAST_WEIGHT = 1;
    private static final int LEAST_PLAIN_WEIGHT = 400;

    private final Map<String, Integer> weights = new HashMap<>();
    private final Set<String> avoided = new HashSet<>();

    Likelihoods(List<String> lines) {
        for (String line : lines) {
            String[] fields = line.split(" ", -1);
            weights.put(fields[0], Integer.valueOf(fields[1]));
            if (fields.length > 2) {
                avoided.add(fields[0]);
            }
        }
    }

    /** Only a shipped bank has any. */
    static Likelihoods of(WordBank bank) {
        String path = "banks/" + bank.length() + "/likelihoods.txt";
        boolean shipped = WordBanks.shipped()
                .find(bank.language(), bank.length())
                .filter(bank::equals)
                .isPresent();
        return shipped && WordData.has(bank.language(), path)
                ? new Likelihoods(WordData.lines(bank.language(), path))
                : NONE;
    }

    boolean isEmpty() {
        return weights.isEmpty();
    }

    int weight(String word) {
        return weights.getOrDefault(word, LEAST_WEIGHT);
    }

    /** Whether the word may offend or hurt. */
    boolean isAvoided(String word) {
        return avoided.contains(word);
    }

    /** Whether the word is neither obscure nor avoided. */
    boolean isPlain(String word) {
        return isEmpty() || (weight(word) >= LEAST_PLAIN_WEIGHT && !isAvoided(word));
    }
}
