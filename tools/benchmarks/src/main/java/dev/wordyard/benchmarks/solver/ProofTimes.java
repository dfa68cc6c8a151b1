package dev.wordyard.benchmarks.solver;

import dev.wordyard.engine.solver.BestGuess;
import dev.wordyard.engine.solver.Solver;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.WordBank;
import dev.wordyard.engine.words.WordBanks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Times each position from its rows to its proof. The solver keeps nothing between calls, so every run starts bare. */
public final class ProofTimes {
    private static final int SEEDED_POSITIONS = 40;
    private static final int RUNS = 3;
    private static final Duration WARM_UP_LIMIT = Duration.ofMillis(300);
    private static final Duration LIMIT = Duration.ofSeconds(10);

    private record Result(Trial trial, BestGuess best, double millis) {
        /** Below the known optimum, or called proven above it. */
        boolean isWrong() {
            int excess = best.totalGuesses() - trial.optimalTotal().orElse(best.totalGuesses());
            return excess < 0 || (excess > 0 && best.proven());
        }
    }

    private ProofTimes() {}

    public static void main(String[] arguments) throws IOException {
        boolean shipped = arguments.length == 0;
        WordBank bank =
                shipped ? WordBanks.shipped().find(Language.ENGLISH, 5).orElseThrow() : read(Path.of(arguments[0]));
        List<Trial> trials = shipped
                ? Trial.seeded(bank, SEEDED_POSITIONS)
                : lines(Path.of(arguments[1])).stream().map(Trial::parse).toList();
        Solver solver = Solver.of(bank);
        for (int round = 0; round < 2; round++) {
            trials.forEach(trial -> run(solver, trial, WARM_UP_LIMIT));
        }
        List<Result> results =
                trials.stream().map(trial -> medianRun(solver, trial)).toList();
        results.forEach(ProofTimes::print);
        summarise(results);
        if (results.stream().anyMatch(Result::isWrong)) {
            throw new IllegalStateException("A result contradicts its optimalTotal.");
        }
    }

    private static WordBank read(Path folder) throws IOException {
        List<String> answers = lines(folder.resolve("answers.txt"));
        String first = WordBank.spelling(answers.get(0));
        return WordBank.of(Language.guess(first), first.length(), answers, lines(folder.resolve("guesses.txt")));
    }

    private static List<String> lines(Path file) throws IOException {
        return Files.readAllLines(file).stream()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .toList();
    }

    private static Result medianRun(Solver solver, Trial trial) {
        return Stream.generate(() -> run(solver, trial, LIMIT))
                .limit(RUNS)
                .sorted(Comparator.comparingDouble(Result::millis))
                .toList()
                .get(RUNS / 2);
    }

    private static Result run(Solver solver, Trial trial, Duration limit) {
        Stopwatch watch = Stopwatch.start();
        BestGuess best = solver.bestGuess(solver.matches(trial.rows()), trial.hardMode(), watch.allowing(limit))
                .orElseThrow(() -> new IllegalArgumentException("No word fits " + trial.label()));
        return new Result(trial, best, watch.millis());
    }

    private static void print(Result result) {
        BestGuess best = result.best();
        System.out.printf(
                Locale.ROOT,
                "%-30s %4d words  %s %5d %-8s %8.1f ms%s%n",
                result.trial().label(),
                best.candidates(),
                best.word(),
                best.totalGuesses(),
                best.proven() ? "proven" : "unproven",
                result.millis(),
                result.isWrong() ? "  WRONG" : "");
    }

    private static void summarise(List<Result> results) {
        long proven = results.stream().filter(result -> result.best().proven()).count();
        System.out.println(proven + " of " + results.size() + " proven");
        printSpread("Wordyard", results.stream().map(Result::millis));
        printSpread(
                "Reference, as the file records it",
                results.stream()
                        .flatMap(result -> result.trial().referenceSeconds().stream())
                        .map(seconds -> 1000 * seconds));
    }

    private static void printSpread(String name, Stream<Double> times) {
        double[] millis = times.mapToDouble(Double::doubleValue).sorted().toArray();
        if (millis.length > 0) {
            double median = (millis[(millis.length - 1) / 2] + millis[millis.length / 2]) / 2;
            System.out.printf(
                    Locale.ROOT, "%s: median %.1f ms, slowest %.0f ms%n", name, median, millis[millis.length - 1]);
        }
    }
}
