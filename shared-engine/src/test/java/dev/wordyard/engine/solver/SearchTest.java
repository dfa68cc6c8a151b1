package dev.wordyard.engine.solver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordyard.engine.wordle.Feedback;
import dev.wordyard.engine.wordle.HardMode;
import dev.wordyard.engine.wordle.Row;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;

class SearchTest {
    record Puzzle(List<String> answers, List<String> others, List<Row> rows, boolean hardMode) {
        Solver solver() {
            return Games.solver(answers, others);
        }

        BruteForce oracle() {
            return new BruteForce(solver().bank().guesses(), hardMode);
        }

        List<String> candidates() {
            return solver().matches(rows).words();
        }

        int rowsLeft() {
            return Solver.ROWS - rows.size();
        }

        Planner planner() {
            List<Spelling> allowed = solver().allowedAfter(rows, hardMode);
            return new Planner(new Workspace(candidates(), allowed, hardMode, Deadline.NEVER), rowsLeft());
        }
    }

    @Provide
    Arbitrary<Puzzle> puzzles() {
        return Arbitraries.longs().withoutEdgeCases().map(seed -> puzzle(new Random(seed), 10, 10));
    }

    /** Few letters and words that differ in one place give the repeats and the families that make a search hard. */
    static Puzzle puzzle(Random random, int mostAnswers, int mostOthers) {
        int length = 4 + random.nextInt(4);
        String letters = "abcdefghijkl".substring(0, 3 + random.nextInt(10));
        List<String> answers = new ArrayList<>(List.of(randomWord(random, letters, length)));
        int places = 1 + random.nextInt(length);
        for (int tries = 3 * mostAnswers; tries > 0 && answers.size() < mostAnswers; tries--) {
            char[] word = answers.get(random.nextInt(answers.size())).toCharArray();
            word[random.nextInt(places)] = letters.charAt(random.nextInt(letters.length()));
            if (!answers.contains(new String(word))) {
                answers.add(new String(word));
            }
        }
        List<String> others = new ArrayList<>();
        for (int count = random.nextInt(mostOthers + 1); count > 0; count--) {
            others.add(randomWord(random, letters + "xy", length));
        }
        List<Row> rows =
                new ArrayList<>(Collections.nCopies(random.nextInt(5), Row.of("z".repeat(length), answers.get(0))));
        if (random.nextInt(4) == 0) {
            rows.add(Row.of(randomWord(random, letters + "uvwxyz", length), answers.get(0)));
        }
        return new Puzzle(answers, others, rows, random.nextBoolean());
    }

    private static String randomWord(Random random, String letters, int length) {
        StringBuilder word = new StringBuilder();
        random.ints(length, 0, letters.length()).forEach(index -> word.append(letters.charAt(index)));
        return word.toString();
    }

    @Property(seed = "1", tries = 400, shrinking = ShrinkingMode.OFF)
    void theSearchAgreesWithBruteForce(@ForAll("puzzles") Puzzle puzzle) {
        BestGuess best = puzzle.planner().best(Deadline.NEVER);

        BruteForce oracle = puzzle.oracle();
        boolean canBeWon = oracle.cost(puzzle.rows(), puzzle.candidates(), puzzle.rowsLeft()) < BruteForce.IMPOSSIBLE;
        int rowsLeft = canBeWon ? puzzle.rowsLeft() : BruteForce.NO_LIMIT;
        assertThat(best.guaranteed()).isEqualTo(canBeWon);
        assertThat(best.proven()).isEqualTo(canBeWon);
        assertThat(best.totalGuesses())
                .isEqualTo(oracle.cost(puzzle.rows(), puzzle.candidates(), rowsLeft))
                .isEqualTo(oracle.costOpeningWith(best.word(), puzzle.rows(), puzzle.candidates(), rowsLeft));
        assertThat(!puzzle.hardMode() || HardMode.allows(puzzle.rows(), best.word()))
                .isTrue();
        Statistics.collect(canBeWon);
        Statistics.coverage(seen -> {
            seen.check(true).percentage(share -> share > 20);
            seen.check(false).percentage(share -> share > 20);
        });
    }

    @Property(seed = "2", tries = 200, shrinking = ShrinkingMode.OFF)
    void aSearchCutShortClaimsOnlyWhatIsTrue(@ForAll("puzzles") Puzzle puzzle, @ForAll @IntRange(max = 30) int steps) {
        BestGuess best = puzzle.planner().best(Games.afterSteps(steps));

        BruteForce oracle = puzzle.oracle();
        int rowsLeft = best.guaranteed() ? puzzle.rowsLeft() : BruteForce.NO_LIMIT;
        assertThat(best.totalGuesses())
                .isGreaterThanOrEqualTo(
                        oracle.costOpeningWith(best.word(), puzzle.rows(), puzzle.candidates(), rowsLeft));
        if (best.proven()) {
            assertThat(best.totalGuesses()).isEqualTo(oracle.cost(puzzle.rows(), puzzle.candidates(), rowsLeft));
        }
    }

    @Property(seed = "3", tries = 100, shrinking = ShrinkingMode.OFF)
    void aForcedFirstGuessCostsWhatBruteForceSays(@ForAll("puzzles") Puzzle puzzle, @ForAll long seed) {
        String guess =
                randomWord(new Random(seed), "abcdxyz", puzzle.answers().get(0).length());

        BestGuess played = puzzle.planner().bestOpeningWith(guess, Deadline.NEVER);

        BruteForce oracle = puzzle.oracle();
        int inTime = oracle.costOpeningWith(guess, puzzle.rows(), puzzle.candidates(), puzzle.rowsLeft());
        assertThat(played.guaranteed()).isEqualTo(inTime < BruteForce.IMPOSSIBLE);
        assertThat(played.totalGuesses())
                .isEqualTo(
                        played.guaranteed()
                                ? inTime
                                : oracle.costOpeningWith(
                                        guess, puzzle.rows(), puzzle.candidates(), BruteForce.NO_LIMIT));
    }

    /** Pools of many blocks and sets on both sides of the switch from pairs, which brute force cannot reach. */
    @Property(seed = "4", tries = 15, shrinking = ShrinkingMode.OFF)
    void aGuessQueueGivesEveryUsefulGuessInOrderOfWaste(@ForAll long seed) {
        Random random = new Random(seed);
        Puzzle puzzle = puzzle(random, 200, 2000);
        Workspace workspace = new Workspace(puzzle.answers(), Spelling.ofAll(puzzle.others()), false, Deadline.NEVER);
        double share = random.nextBoolean() ? 0.9 : 0.1;
        int[] words = Arrays.stream(workspace.candidates.all())
                .filter(word -> word < 2 || random.nextDouble() < share)
                .toArray();
        List<String> subset =
                Arrays.stream(words).mapToObj(puzzle.answers()::get).toList();
        Position position = new Position(words, Solver.ROWS, HardModeConstraints.NONE);
        GuessQueue queue = new GuessQueue(workspace, position, Integer.MAX_VALUE);

        List<Integer> floors = new ArrayList<>();
        for (int floor = queue.floor(Position.IMPOSSIBLE);
                floor < Position.IMPOSSIBLE;
                floor = queue.floor(Position.IMPOSSIBLE)) {
            assertThat(floor).isEqualTo(position.perfectCost() + waste(queue.next().word, subset));
            floors.add(floor);
        }

        int leastWaste = puzzle.solver().bank().guesses().stream()
                .mapToInt(guess -> waste(guess, subset))
                .min()
                .orElseThrow();
        assertThat(floors).isSorted().startsWith(position.perfectCost() + leastWaste);
    }

    private static int waste(String guess, List<String> words) {
        Set<String> results = new TreeSet<>();
        words.forEach(word -> results.add(Feedback.of(guess, word)));
        return words.size() - results.size() + (words.contains(guess) ? 0 : 1);
    }
}
