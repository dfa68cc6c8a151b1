package dev.wordyard.engine.fill;

import dev.wordyard.engine.game.SeededRandom;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Fills a grid so that every slot holds a word, and no two hold words of one family. A slot whose letters are all given
 * stands as it is, whether or not it is a listed word.
 *
 * <p>The search tries a letter in one cell at a time, and picks a cell with few letters left whose slots have often
 * failed. After so many failures it goes back: mostly part of the way, which keeps a corner that was hard to solve,
 * and now and then to the start. Each new start allows more failures, so in the end every way is tried.
 */
public final class GridFiller {
    private static final double FIRST_PATIENCE = 300;
    private static final double PATIENCE_GROWTH = 1.1;
    private static final int ODDS_OF_STARTING_AGAIN = 7;
    private static final double NOISE = 0.3;
    private static final int NOWHERE = -1;

    /** How a cell's letter is chosen. A letter's promise is the weight of the pairs of words that cross in it. */
    public enum Choice {
        /** Nearly always the most promising, which fills a hard grid soonest. */
        BEST,
        /** At random by promise, so that two seeds hardly ever give one fill. */
        VARIED
    }

    private enum Outcome {
        FILLED,
        EXHAUSTED,
        INTERRUPTED
    }

    private final FillGrid grid;
    private final FillWords words;
    private final Slots slots;
    private final float[] weights;
    private final Domains domains;
    private final Choice choice;
    private final long effort;
    private final SeededRandom random;
    private final int[] openCells;
    /** For each cell, one more than the number of times that a slot of its own has had no word left. */
    private final long[] blame;

    private final double[] across;
    private final double[] down;
    private double patience = FIRST_PATIENCE;
    private long failures;
    /** The cell is tried again first, until it holds, which soon finds the earlier choice that is at fault. */
    private int lastFailed = NOWHERE;
    /** The depth at which an interrupted search goes on. */
    private int resumeAt = NOWHERE;

    private GridFiller(
            FillGrid grid, FillWords words, float[] weights, Choice choice, long effort, SeededRandom random) {
        int[] cells = grid.cells();
        this.grid = grid;
        this.words = words;
        this.slots = new Slots(grid);
        this.weights = withoutGiven(weights);
        this.domains = new Domains(slots, words, this.weights);
        this.choice = choice;
        this.effort = effort;
        this.random = random;
        this.openCells = random
                .shuffled(IntStream.range(0, cells.length)
                        .filter(cell -> cells[cell] == FillGrid.OPEN)
                        .boxed()
                        .toList())
                .stream()
                .mapToInt(Integer::intValue)
                .toArray();
        this.blame = new long[cells.length];
        this.across = new double[words.letters()];
        this.down = new double[words.letters()];
        Arrays.fill(blame, 1);
    }

    /**
     * Searches by {@link Choice#BEST}.
     *
     * @param weights for each word, how much it is wanted beside the others. One of weight 0 is never used
     * @param effort the steps that the search may take. A step is about one operation on 64 words, or on one letter
     */
    public static Fill fill(FillGrid grid, FillWords words, float[] weights, long effort, SeededRandom random) {
        return fill(grid, words, weights, Choice.BEST, effort, random);
    }

    public static Fill fill(
            FillGrid grid, FillWords words, float[] weights, Choice choice, long effort, SeededRandom random) {
        return new GridFiller(grid, words, weights, choice, effort, random).run();
    }

    private float[] withoutGiven(float[] all) {
        float[] left = all.clone();
        Set<Integer> taken = new HashSet<>();
        for (String text : slots.given) {
            IntStream.of(words.matching(text.codePoints().toArray())).forEach(word -> taken.add(words.familyOf(word)));
        }
        for (int word = 0; !taken.isEmpty() && word < left.length; word++) {
            left[word] = taken.contains(words.familyOf(word)) ? 0 : left[word];
        }
        return left;
    }

    private Fill run() {
        Outcome outcome = placeGivenLetters() ? Outcome.INTERRUPTED : Outcome.EXHAUSTED;
        for (; outcome == Outcome.INTERRUPTED && domains.steps() < effort; patience *= PATIENCE_GROWTH) {
            outcome = search(0);
        }
        return switch (outcome) {
            case FILLED -> new Fill(Fill.Status.FILLED, Optional.of(filledGrid()), domains.steps());
            case EXHAUSTED -> new Fill(Fill.Status.IMPOSSIBLE, Optional.empty(), domains.steps());
            case INTERRUPTED -> new Fill(Fill.Status.GAVE_UP, Optional.empty(), domains.steps());
        };
    }

    private boolean placeGivenLetters() {
        int[] cells = grid.cells();
        for (int cell = 0; cell < cells.length; cell++) {
            if (cells[cell] != FillGrid.OPEN && cells[cell] != FillGrid.BLOCK) {
                int letter = words.letterOf(cells[cell]);
                domains.restrict(cell, letter < 0 ? 0 : 1L << letter);
            }
        }
        return grid.strandedCell().isEmpty()
                && Set.copyOf(slots.given).size() == slots.given.size()
                && domains.propagate();
    }

    /** A letter that fails is struck from its cell. At the top, that outlasts a new start. */
    private Outcome search(int depth) {
        for (int cell = chooseCell(); cell != NOWHERE; cell = chooseCell()) {
            if (failures >= patience || domains.steps() >= effort) {
                return interrupt(depth);
            }
            long letter = 1L << chooseLetter(cell);
            long mark = domains.mark();
            Outcome outcome = holds(cell, letter) ? search(depth + 1) : Outcome.EXHAUSTED;
            if (outcome == Outcome.FILLED) {
                return outcome;
            }
            domains.undo(mark);
            if (outcome == Outcome.INTERRUPTED ? depth != resumeAt : !holds(cell, ~letter)) {
                return outcome;
            }
        }
        return Outcome.FILLED;
    }

    private Outcome interrupt(int depth) {
        boolean partly = domains.steps() < effort && random.nextInt(ODDS_OF_STARTING_AGAIN) > 0;
        resumeAt = partly ? random.nextInt(depth + 1) : NOWHERE;
        failures = 0;
        lastFailed = NOWHERE;
        return Outcome.INTERRUPTED;
    }

    private boolean holds(int cell, long letters) {
        domains.restrict(cell, letters);
        if (domains.propagate()) {
            return true;
        }
        failures++;
        lastFailed = cell;
        for (int each : slots.cells[domains.failedSlot()]) {
            blame[each]++;
        }
        return false;
    }

    private int chooseCell() {
        if (lastFailed != NOWHERE && Long.bitCount(domains.maskOf(lastFailed)) > 1) {
            return lastFailed;
        }
        lastFailed = NOWHERE;
        int best = NOWHERE;
        int fewest = 0;
        for (int cell : openCells) {
            int letters = Long.bitCount(domains.maskOf(cell));
            if (letters > 1 && (best == NOWHERE || letters * blame[best] < fewest * blame[cell])) {
                best = cell;
                fewest = letters;
            }
        }
        domains.spend(openCells.length);
        return best;
    }

    private int chooseLetter(int cell) {
        weigh(2 * cell, across);
        weigh(2 * cell + 1, down);
        int chosen = 0;
        double most = 0;
        double total = 0;
        for (long rest = domains.maskOf(cell); rest != 0; rest &= rest - 1) {
            int letter = Long.numberOfTrailingZeros(rest);
            double promise = across[letter] * down[letter];
            double luck = random.nextDouble();
            double noisy = promise * (1 - NOISE * luck);
            total += promise;
            if (choice == Choice.BEST ? noisy >= most : luck * total <= promise) {
                most = noisy;
                chosen = letter;
            }
        }
        return chosen;
    }

    private void weigh(int side, double[] totals) {
        boolean hasSlot = slots.slotAt[side] != Slots.NONE;
        Arrays.fill(totals, hasSlot ? 0 : 1);
        if (hasSlot) {
            domains.weighLetters(slots.slotAt[side], slots.placeAt[side], weights, totals);
        }
    }

    private FillGrid filledGrid() {
        int[] cells = grid.cells();
        for (int cell : openCells) {
            cells[cell] = words.codePointOf(Long.numberOfTrailingZeros(domains.maskOf(cell)));
        }
        return FillGrid.of(cells, grid.width());
    }
}
