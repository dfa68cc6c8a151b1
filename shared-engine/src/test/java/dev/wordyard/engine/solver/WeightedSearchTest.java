package dev.wordyard.engine.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wordyard.engine.solver.SearchTest.Puzzle;
import dev.wordyard.engine.wordle.HardMode;
import dev.wordyard.engine.words.WordBank;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;

class WeightedSearchTest {
    private static final double ROUNDING = 1e-9;
    private static final int[] WEIGHTS = {1, 3, 40, 450, 1000};

    record Weighted(Puzzle puzzle, Map<String, Integer> weights) {
        Adviser adviser() {
            List<String> lines = weights.entrySet().stream()
                    .map(entry -> entry.getKey() + " " + entry.getValue())
                    .toList();
            return new Solver(puzzle.solver().bank(), new Likelihoods(lines))
                    .adviser(Footing.LIKELIHOOD, puzzle.hardMode(), Set.of());
        }

        Odds odds() {
            return adviser().odds(adviser().fitting(puzzle.rows()));
        }

        Play advice(Deadline deadline) {
            return adviser().advise(puzzle.rows(), deadline).play().orElseThrow();
        }

        double leastCost() {
            return (double) oracle().cost(puzzle.rows(), odds().words) / odds().total;
        }

        double leastCostOpeningWith(String guess) {
            return (double) oracle().costOpeningWith(guess, puzzle.rows(), odds().words) / odds().total;
        }

        private WeightedBruteForce oracle() {
            return new WeightedBruteForce(
                    List.copyOf(weights.keySet()), weights, puzzle.hardMode(), WeightedPlanner.LOSS_COST);
        }
    }

    @Provide
    Arbitrary<Weighted> unevenPuzzles() {
        return Arbitraries.longs()
                .withoutEdgeCases()
                .map(seed -> weighted(new Random(seed)))
                .filter(weighted -> !weighted.odds().isEven());
    }

    @Provide
    Arbitrary<Puzzle> puzzles() {
        return Arbitraries.longs().withoutEdgeCases().map(seed -> SearchTest.puzzle(new Random(seed), 9, 4));
    }

    private static Weighted weighted(Random random) {
        Puzzle puzzle = SearchTest.puzzle(random, 8, 4);
        Map<String, Integer> weights = new TreeMap<>();
        puzzle.solver().bank().guesses().forEach(word -> weights.put(word, WEIGHTS[random.nextInt(WEIGHTS.length)]));
        return new Weighted(puzzle, weights);
    }

    @Property(seed = "1", tries = 250, shrinking = ShrinkingMode.OFF)
    void theSearchAgreesWithBruteForce(@ForAll("unevenPuzzles") Weighted weighted) {
        Play best = weighted.advice(Deadline.NEVER);

        assertThat(best.guess().proven()).isTrue();
        assertThat(best.cost())
                .isCloseTo(weighted.leastCost(), within(ROUNDING))
                .isCloseTo(weighted.leastCostOpeningWith(best.word()), within(ROUNDING));
        assertThat(best.guess().guaranteed()).isEqualTo(best.winChance() == 1);
        assertThat(!weighted.puzzle().hardMode()
                        || HardMode.allows(weighted.puzzle().rows(), best.word()))
                .isTrue();
        Statistics.collect(best.guess().guaranteed());
        Statistics.coverage(seen -> {
            seen.check(true).percentage(share -> share > 20);
            seen.check(false).percentage(share -> share > 20);
        });
    }

    @Property(seed = "2", tries = 100, shrinking = ShrinkingMode.OFF)
    void aSearchCutShortClaimsOnlyWhatIsTrue(
            @ForAll("unevenPuzzles") Weighted weighted, @ForAll @IntRange(max = 60) int steps) {
        Play best = weighted.advice(Games.afterSteps(steps));

        assertThat(best.cost()).isGreaterThan(weighted.leastCostOpeningWith(best.word()) - ROUNDING);
        if (best.guess().proven()) {
            assertThat(best.cost()).isCloseTo(weighted.leastCost(), within(ROUNDING));
        }
    }

    @Property(seed = "3", tries = 60, shrinking = ShrinkingMode.OFF)
    void aForcedFirstGuessCostsWhatBruteForceSays(
            @ForAll("unevenPuzzles") Weighted weighted, @ForAll @IntRange(max = 20) int pick) {
        List<String> words = List.copyOf(weighted.weights().keySet());
        String guess = words.get(pick % words.size());

        Play played = weighted.adviser()
                .strategist(weighted.puzzle().rows(), weighted.odds(), WeightedPosition.UNKNOWN, Deadline.NEVER)
                .bestOpeningWith(guess, Deadline.NEVER);

        assertThat(played.cost()).isCloseTo(weighted.leastCostOpeningWith(guess), within(ROUNDING));
    }

    @Property(seed = "4", tries = 150, shrinking = ShrinkingMode.OFF)
    void equalWeightsGiveTheQuickestSureWinOrElseTheBestChance(@ForAll("puzzles") Puzzle puzzle) {
        WordBank bank = puzzle.solver().bank();
        Map<String, Integer> ones = bank.guesses().stream().collect(Collectors.toMap(word -> word, word -> 1));
        Puzzle allAnswers = new Puzzle(bank.guesses(), List.of(), puzzle.rows(), puzzle.hardMode());

        Play best = new Weighted(allAnswers, ones).advice(Deadline.NEVER);

        BestGuess quickest = allAnswers.planner().best(Deadline.NEVER);
        if (quickest.guaranteed()) {
            assertThat(best).isEqualTo(Play.of(quickest, 1));
        }
        long lossCost = 1000;
        List<String> words = allAnswers.candidates();
        WeightedBruteForce oracle = new WeightedBruteForce(bank.guesses(), ones, puzzle.hardMode(), lossCost);
        long fewestLost = oracle.cost(puzzle.rows(), words) / lossCost;
        assertThat(oracle.costOpeningWith(best.word(), puzzle.rows(), words) / lossCost)
                .isEqualTo(fewestLost);
        assertThat(best.winChance()).isCloseTo(1 - (double) fewestLost / words.size(), within(ROUNDING));
    }
}
