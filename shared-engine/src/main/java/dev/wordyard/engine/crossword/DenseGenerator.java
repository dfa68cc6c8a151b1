package dev.wordyard.engine.crossword;

import dev.wordyard.engine.fill.FillGrid;
import dev.wordyard.engine.fill.GridFiller;
import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.engine.grid.Line;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.SpellingRules;
import dev.wordyard.engine.words.Word;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Makes minis and midis: it draws a pattern of blocks, gives the filler a short time with it, and draws another if
 * that fails.
 */
public final class DenseGenerator {
    private static final int FLIPS_PER_CELL = 200;
    private static final long STEPS_PER_CELL = 40_000;
    private static final int FEWEST_BLOCKS_PERCENT = 16;
    private static final int MOST_BLOCKS_PERCENT = 25;
    /** Uncrossed letters need more blocks beside them. */
    private static final int MOST_BLOCKS_PERCENT_IF_UNCROSSED = 32;
    /** A word of this weight is left out of half of a mini's attempts. A larger grid can spare fewer words. */
    private static final double EVEN_ODDS_WEIGHT = 0.5;
    /** After so many patterns, every word is offered, and after each so many more, fewer cells need be crossed. */
    private static final int PATIENCE = 200;

    private static final int PERCENT_GIVEN_UP = 10;
    private static final int MOST_PATTERNS = 10 * PATIENCE;

    private DenseGenerator() {}

    /**
     * A puzzle with none of the spent clues.
     *
     * @throws IllegalArgumentException when the bank has too few words left for any grid
     */
    public static CrosswordPuzzle generate(Style style, ClueBank bank, Set<String> spentClues, SeededRandom random) {
        float[] weights = weightsOf(bank, spentClues);
        for (int attempt = 0; attempt < MOST_PATTERNS; attempt++) {
            int crossed = bank.crossedPercent(style) - PERCENT_GIVEN_UP * Math.max(0, attempt / PATIENCE - 1);
            float[] offered = attempt < PATIENCE
                    ? thinned(weights, EVEN_ODDS_WEIGHT * Style.MINI.cells() / style.cells(), random)
                    : weights;
            Optional<CrosswordPuzzle> puzzle = drawPattern(style, crossed, random)
                    .flatMap(pattern -> GridFiller.fill(
                                    pattern,
                                    bank.words(),
                                    offered,
                                    GridFiller.Choice.VARIED,
                                    STEPS_PER_CELL * style.cells(),
                                    random)
                            .grid())
                    .flatMap(grid -> clued(grid, bank, spentClues, random));
            if (puzzle.isPresent()) {
                return puzzle.get();
            }
        }
        throw new IllegalArgumentException("The clue bank has too few words for a " + style);
    }

    private static Optional<FillGrid> drawPattern(Style style, int crossedPercent, SeededRandom random) {
        int most =
                style.cells() * (crossedPercent == 100 ? MOST_BLOCKS_PERCENT : MOST_BLOCKS_PERCENT_IF_UNCROSSED) / 100;
        int fewest = style.cells() * FEWEST_BLOCKS_PERCENT / 100 - 1;
        int blocks = fewest + random.nextInt(most - fewest + 1);
        return BlockPattern.draw(style.size(), crossedPercent, blocks, FLIPS_PER_CELL * style.cells(), random);
    }

    /** Words of common letters fit so much more often that, unless they are wanted less, every grid has ERA or ATE. */
    private static float[] weightsOf(ClueBank bank, Set<String> spentClues) {
        float[] weights = bank.weights();
        for (int word = 0; word < weights.length; word++) {
            boolean spent = !spentClues.isEmpty()
                    && spentClues.containsAll(bank.lines().get(word).clues());
            weights[word] =
                    spent ? 0 : weights[word] / (float) Math.sqrt(bank.words().easeOf(word));
        }
        return weights;
    }

    /** Leaves out some words at random, and the less wanted more often. */
    private static float[] thinned(float[] weights, double evenOdds, SeededRandom random) {
        float[] offered = new float[weights.length];
        for (int word = 0; word < weights.length; word++) {
            double luck = random.nextDouble();
            offered[word] = luck * (weights[word] + evenOdds) < evenOdds ? 0 : (float) (weights[word] * luck);
        }
        return offered;
    }

    /** Nothing if two answers would have the same clue. */
    private static Optional<CrosswordPuzzle> clued(
            FillGrid grid, ClueBank bank, Set<String> spentClues, SeededRandom random) {
        List<Line> slots = grid.slots();
        Set<Word> answers = slots.stream().map(grid::textOf).map(Word::of).collect(Collectors.toSet());
        Set<String> used = new HashSet<>();
        List<PlacedEntry> entries = new ArrayList<>();
        for (Line slot : slots) {
            int word = bank.words().matching(grid.textOf(slot).codePoints().toArray())[0];
            String clue = bank.clueFor(word, spentClues, answers, random);
            if (!used.add(clue)) {
                return Optional.empty();
            }
            entries.add(new PlacedEntry(new Entry(bank.wordAt(word, SpellingRules.NONE), clue), slot));
        }
        return Optional.of(CrosswordPuzzle.of(grid.height(), entries));
    }
}
