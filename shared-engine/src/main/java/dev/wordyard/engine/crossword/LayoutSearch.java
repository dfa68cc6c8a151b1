package dev.wordyard.engine.crossword;

import dev.wordyard.engine.game.SeededRandom;

/**
 * Looks for the best connected layout by simulated annealing. A move tears out a few words and builds again; a move
 * for the worse is kept now and then, ever more rarely as the steps run out.
 */
final class LayoutSearch {
    private final Canvas canvas;
    private final Builder builder;
    private final Wrecker wrecker;
    private final SeededRandom random;
    private long upkeep;

    private Spot[] best;
    private int bestCount;
    private double bestMerit = Double.NEGATIVE_INFINITY;

    private LayoutSearch(Canvas canvas, int size, int wanted, SeededRandom random) {
        this.canvas = canvas;
        this.builder = new Builder(canvas, size, wanted, random);
        this.wrecker = new Wrecker(canvas, random);
        this.random = random;
        this.best = canvas.snapshot();
    }

    /** Lays out up to so many of the words, of which there must be at least one, on an empty canvas. */
    static void fill(Canvas canvas, int size, int wanted, long budget, SeededRandom random) {
        LayoutSearch search = new LayoutSearch(canvas, size, wanted, random);
        search.start(budget / 16);
        search.anneal(budget);
        search.builder.addStragglers();
    }

    private long steps() {
        return builder.steps() + upkeep;
    }

    /** Builds from each word that no earlier start took in, so that a word which crosses nothing traps nobody. */
    private void start(long budget) {
        Spot[] empty = canvas.snapshot();
        boolean[] tried = new boolean[canvas.wordCount()];
        for (int founder = 0; founder < tried.length && steps() <= budget; founder++) {
            if (!tried[founder]) {
                canvas.restore(empty);
                builder.found(founder);
                builder.grow();
                appraise();
                for (int word = 0; word < tried.length; word++) {
                    tried[word] |= canvas.holds(word);
                }
            }
        }
        canvas.restore(best);
    }

    private void anneal(long budget) {
        double merit = bestMerit;
        while (steps() < budget) {
            Spot[] before = canvas.snapshot();
            wrecker.ruin();
            if (random.nextInt(10) < Tune.KEEP) {
                builder.grow();
                if (wrecker.dropIslands()) builder.grow();
            } else {
                wrecker.dropIslands();
                builder.grow();
            }
            double next = appraise();
            double temperature = Tune.HOT + (Tune.COLD - Tune.HOT) * steps() / budget;
            // StrictMath, because Math may round differently from one processor to the next.
            if (next >= merit + temperature * StrictMath.log(random.nextDouble())) {
                merit = next;
            } else {
                canvas.restore(before);
            }
        }
        canvas.restore(best);
    }

    /** The layout's merit. It is remembered if it has the most words so far, or as many and more merit. */
    private double appraise() {
        upkeep += 100 + 20L * canvas.wordCount();
        double merit = Tune.CROSS * canvas.crossings() - Tune.AREA * canvas.bounds().cost();
        for (int word = 0; word < canvas.wordCount(); word++) {
            merit += canvas.holds(word) ? Tune.WORD + Tune.LEN * canvas.spelling(word).length : 0;
        }
        if (canvas.placedCount() > bestCount || (canvas.placedCount() == bestCount && merit > bestMerit)) {
            best = canvas.snapshot();
            bestCount = canvas.placedCount();
            bestMerit = merit;
        }
        return merit;
    }
}
