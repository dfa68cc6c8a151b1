package dev.wordyard.benchmarks.solver;

import dev.wordyard.engine.solver.Adviser;
import dev.wordyard.engine.solver.Deadline;
import dev.wordyard.engine.solver.Footing;
import dev.wordyard.engine.solver.Solver;
import dev.wordyard.engine.wordle.Row;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.WordBank;
import dev.wordyard.engine.words.WordBanks;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;

/** Rows that rule out next to nothing leave the most to search: one for advice, and six for a review. */
public final class WorstRequests {
    private static final Duration BUDGET = Duration.ofSeconds(2);

    private WorstRequests() {}

    public static void main(String[] arguments) {
        List<Solver> solvers = new ArrayList<>();
        for (Language language : Language.values()) {
            for (int length = WordBank.SHORTEST; length <= WordBank.LONGEST; length++) {
                solvers.add(Solver.of(WordBanks.shipped().find(language, length).orElseThrow()));
            }
        }
        System.out.printf(Locale.ROOT, "Heap with every bank loaded: %d MB%n", heapInUse());
        System.out.println("bank  footing     advice  hard mode  review  heap afterwards");
        solvers.forEach(WorstRequests::measure);
    }

    private static void measure(Solver solver) {
        WordBank bank = solver.bank();
        String rareLetter = bank.language().alphabet().stream()
                .map(letter -> WordBank.spelling(letter.glyph()))
                .min(Comparator.comparingLong(letter -> bank.answers().stream()
                        .filter(answer -> answer.contains(letter))
                        .count()))
                .orElseThrow();
        Row useless = new Row(rareLetter.repeat(bank.length()), "x".repeat(bank.length()));
        for (Footing footing : Footing.values()) {
            Adviser normal = solver.adviser(footing, false, Set.of());
            Adviser hard = solver.adviser(footing, true, Set.of());
            System.out.printf(
                    Locale.ROOT,
                    "%s  %-10s  %.2f s     %.2f s  %.2f s  %d MB%n",
                    bank.name(),
                    footing.name().toLowerCase(Locale.ROOT),
                    seconds(deadline -> normal.advise(List.of(useless), deadline)),
                    seconds(deadline -> hard.advise(List.of(useless), deadline)),
                    seconds(deadline -> normal.review(Collections.nCopies(Solver.ROWS, useless), deadline)),
                    heapInUse());
        }
    }

    private static double seconds(Consumer<Deadline> request) {
        Stopwatch watch = Stopwatch.start();
        request.accept(watch.allowing(BUDGET));
        return watch.millis() / 1000;
    }

    private static long heapInUse() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 20;
    }
}
