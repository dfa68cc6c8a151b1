package dev.wordyard.engine.solver;

import dev.wordyard.engine.wordle.Row;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.WordBank;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/** Short ways to write banks, rows and deadlines. */
final class Games {
    private Games() {}

    static List<String> words(String spaced) {
        return spaced.isEmpty() ? List.of() : List.of(spaced.split(" "));
    }

    static Solver solver(String answers, String otherGuesses) {
        return solver(words(answers), words(otherGuesses));
    }

    static Solver solver(List<String> answers, List<String> otherGuesses) {
        return Solver.of(WordBank.of(Language.ENGLISH, answers.get(0).length(), answers, otherGuesses));
    }

    static BestGuess best(Solver solver, List<Row> rows, boolean hardMode, Deadline deadline) {
        return solver.bestGuess(solver.matches(rows), hardMode, deadline).orElseThrow();
    }

    /** Each row is written as {@code guess:result}. */
    static List<Row> rows(String... written) {
        return Arrays.stream(written)
                .map(row -> row.split(":"))
                .map(halves -> new Row(halves[0], halves[1]))
                .toList();
    }

    /** A deadline that passes after being consulted so many times, the same on every machine. */
    static Deadline afterSteps(long steps) {
        return new AtomicLong(steps)::getAndDecrement;
    }
}
