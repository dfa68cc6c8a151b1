package dev.wordyard.engine.crossword;

import dev.wordyard.engine.game.SeededRandom;

/**
 * The outcome of one search from an empty canvas.
 *
 * @param connected the number of words in the main group
 * @param isCramped whether that group lacks a word and reaches across the whole board
 */
record Search(Canvas canvas, int connected, boolean isCramped) {
    private static final double BEAM_SHARE = 0.5;

    static Search run(int[][] spellings, int wanted, int size, long steps, SeededRandom random) {
        Canvas canvas = new Canvas(spellings);
        StepCounter counter = new StepCounter();
        SpotFinder finder = new SpotFinder(canvas, size, counter, random);
        GreedyBuilder builder = new GreedyBuilder(canvas, finder, spellings.length, wanted, random);
        new BeamSearch(canvas, finder, counter, random).grow(wanted, (long) (steps * BEAM_SHARE));
        builder.grow();
        new Annealing(canvas, builder, counter, random).improve(steps - counter.spent());
        int connected = canvas.placedCount();
        Bounds bounds = canvas.bounds();
        builder.addUnconnected();
        int longerSide = Math.max(bounds.lanes(Spot.ACROSS), bounds.lanes(Spot.DOWN));
        return new Search(canvas, connected, connected < wanted && longerSide == size);
    }
}
