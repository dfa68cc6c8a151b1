package dev.wordyard.engine.solver;

import dev.wordyard.engine.wordle.HardMode;
import dev.wordyard.engine.wordle.Row;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The definition of the least weighted cost: try every guess in every position. */
final class WeightedBruteForce {
    private record State(List<String> candidates, List<String> allowed, int rowsPlayed) {}

    private final List<String> guesses;
    private final Map<String, Integer> weights;
    private final boolean hardMode;
    private final long lossCost;
    private final Map<State, Long> costs = new HashMap<>();

    WeightedBruteForce(List<String> guesses, Map<String, Integer> weights, boolean hardMode, long lossCost) {
        this.guesses = guesses;
        this.weights = weights;
        this.hardMode = hardMode;
        this.lossCost = lossCost;
    }

    long cost(List<Row> rows, List<String> candidates) {
        if (rows.size() == Solver.ROWS) {
            return lossCost * weightOf(candidates);
        }
        List<String> allowed = guesses.stream()
                .filter(guess -> !hardMode || HardMode.allows(rows, guess))
                .toList();
        State state = new State(candidates, allowed, rows.size());
        if (!costs.containsKey(state)) {
            long least = allowed.stream()
                    .filter(guess -> candidates.contains(guess)
                            || BruteForce.parts(guess, candidates).size() > 1)
                    .mapToLong(guess -> costOpeningWith(guess, rows, candidates))
                    .min()
                    .orElseThrow();
            costs.put(state, least);
        }
        return costs.get(state);
    }

    long costOpeningWith(String guess, List<Row> rows, List<String> candidates) {
        long total = weightOf(candidates);
        for (Map.Entry<Row, List<String>> part :
                BruteForce.parts(guess, candidates).entrySet()) {
            if (!part.getKey().isWin()) {
                List<Row> further = new ArrayList<>(rows);
                further.add(part.getKey());
                total += cost(further, part.getValue());
            }
        }
        return total;
    }

    long weightOf(List<String> words) {
        return words.stream().mapToLong(weights::get).sum();
    }
}
