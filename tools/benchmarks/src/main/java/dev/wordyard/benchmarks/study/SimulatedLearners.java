package dev.wordyard.benchmarks.study;

import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.engine.study.Memory;
import dev.wordyard.engine.study.Performance;
import dev.wordyard.engine.study.PracticeOrder;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The learner forgets by half-lives, which is not FSRS's model, so the scheduler is not marking its own work. */
public final class SimulatedLearners {
    private static final int DAYS = 30;
    private static final int LEARNERS = 200;
    private static final int ROUNDS_PER_GAME = 10;
    private static final long DAY = 24 * 3600;
    private static final long GAME_SECONDS = 600;

    /** One term in a learner's head. Times are in days. */
    private static final class Trace {
        final double firstHalfLife;
        double halfLife;
        double seenAt;
        Optional<Memory> record = Optional.empty();

        Trace(SeededRandom random) {
            firstHalfLife = 0.5 * Math.pow(8, random.nextDouble());
            // One term in five is known beforehand.
            halfLife = random.nextInt(5) == 0 ? 365 : 0;
        }

        double chance(double now) {
            return halfLife == 0 ? 0 : Math.pow(2, -(now - seenAt) / halfLife);
        }

        /** A recall strengthens most when it was hard. A miss is relearnt from the answer. */
        Performance play(double now, SeededRandom random) {
            double chance = chance(now);
            boolean recalled = random.nextDouble() < chance;
            halfLife = recalled ? halfLife * (1 + 4 * Math.sqrt(1 - chance)) : Math.max(firstHalfLife, halfLife / 2);
            seenAt = now;
            return recalled ? Performance.CLEAN : Performance.LOST;
        }
    }

    private SimulatedLearners() {}

    public static void main(String[] arguments) {
        System.out.println("| Terms | Rounds a day | Known with practice | With random draws |\n|---|---|---|---|");
        for (int[] plan : new int[][] {{45, 1}, {100, 2}, {300, 2}}) {
            System.out.printf(
                    Locale.ROOT,
                    "| %d | %d | %.1f | %.1f |%n",
                    plan[0],
                    plan[1] * ROUNDS_PER_GAME,
                    mean(plan[0], plan[1], true),
                    mean(plan[0], plan[1], false));
        }
    }

    private static double mean(int terms, int gamesPerDay, boolean practice) {
        return IntStream.range(0, LEARNERS)
                .mapToDouble(seed -> known(terms, gamesPerDay, practice, SeededRandom.of(seed)))
                .average()
                .orElseThrow();
    }

    /** The expected number of terms recalled on the day after the last game. */
    private static double known(int terms, int gamesPerDay, boolean practice, SeededRandom random) {
        List<Trace> traces =
                Stream.generate(() -> new Trace(random)).limit(terms).toList();
        for (int game = 0; game < DAYS * gamesPerDay; game++) {
            long now = game / gamesPerDay * DAY + game % gamesPerDay * GAME_SECONDS;
            List<Trace> order = practice
                    ? PracticeOrder.groups(traces, trace -> trace.record, now).stream()
                            .flatMap(List::stream)
                            .toList()
                    : random.shuffled(traces);
            for (Trace trace : order.subList(0, ROUNDS_PER_GAME)) {
                Performance done = trace.play(now / (double) DAY, random);
                trace.record = Optional.of(
                        trace.record.map(memory -> memory.after(done, now)).orElseGet(() -> Memory.first(done, now)));
            }
        }
        return traces.stream().mapToDouble(trace -> trace.chance(DAYS)).sum();
    }
}
