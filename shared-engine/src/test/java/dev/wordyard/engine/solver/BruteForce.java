package dev.wordyard.engine.solver;

import dev.wordyard.engine.wordle.HardMode;
import dev.wordyard.engine.wordle.Row;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The definition of best play, with no cleverness: try every guess in every position. */
final class BruteForce {
    static final int IMPOSSIBLE = 1_000_000;
    static final int NO_LIMIT = 100;

    private record State(List<String> candidates, List<String> allowed, int rowsLeft) {}

    private final List<String> guesses;
    private final boolean hardMode;
    private final Map<State, Integer> costs = new HashMap<>();

    BruteForce(List<String> guesses, boolean hardMode) {
        this.guesses = guesses;
        this.hardMode = hardMode;
    }

    int cost(List<Row> rows, List<String> candidates, int rowsLeft) {
        if (rowsLeft <= 0) {
            return IMPOSSIBLE;
        }
        if (candidates.size() == 1) {
            return 1;
        }
        List<String> allowed = guesses.stream()
                .filter(guess -> !hardMode || HardMode.allows(rows, guess))
                .toList();
        State state = new State(candidates, allowed, rowsLeft);
        if (!costs.containsKey(state)) {
            int least = allowed.stream()
                    .filter(guess -> parts(guess, candidates).size() > 1)
                    .mapToInt(guess -> costOpeningWith(guess, rows, candidates, rowsLeft))
                    .min()
                    .orElseThrow();
            costs.put(state, least);
        }
        return costs.get(state);
    }

    int costOpeningWith(String guess, List<Row> rows, List<String> candidates, int rowsLeft) {
        int total = rowsLeft <= 0 ? IMPOSSIBLE : candidates.size();
        for (Map.Entry<Row, List<String>> part : parts(guess, candidates).entrySet()) {
            if (!part.getKey().isWin()) {
                List<Row> further = new ArrayList<>(rows);
                further.add(part.getKey());
                total += cost(further, part.getValue(), rowsLeft == NO_LIMIT ? NO_LIMIT : rowsLeft - 1);
            }
        }
        return Math.min(total, IMPOSSIBLE);
    }

    static Map<Row, List<String>> parts(String guess, List<String> candidates) {
        return candidates.stream().collect(Collectors.groupingBy(word -> Row.of(guess, word)));
    }
}
