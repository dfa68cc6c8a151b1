package dev.wordyard.engine.crossword;

import dev.wordyard.engine.game.SeededRandom;
import java.util.List;

/**
 * Improves a layout by simulated annealing. A move tears out a few words and builds again; a move for the worse is
 * kept now and then, ever more rarely as the steps run out.
 */
final class Annealing {
    private static final double FIRST_TEMPERATURE = 10;
    private static final double LAST_TEMPERATURE = 2;
    /** A move that tears out more words than this is expensive, and hardly ever builds them back as well. */
    private static final int MOST_WORDS_TORN_OUT = 12;
    /** What a move's bookkeeping costs for each word of the list. */
    private static final int STEPS_PER_WORD = 25;

    private record Layout(List<Spot> spots, int words, double score) {
        static Layout on(Canvas canvas) {
            return new Layout(canvas.snapshot(), canvas.placedCount(), LayoutScore.of(canvas));
        }

        /** More words always win; the score only breaks a tie. */
        boolean beats(Layout other) {
            return words == other.words ? score > other.score : words > other.words;
        }
    }

    private final Canvas canvas;
    private final GreedyBuilder builder;
    private final WordRemover remover;
    private final StepCounter counter;
    private final SeededRandom random;

    Annealing(Canvas canvas, GreedyBuilder builder, StepCounter counter, SeededRandom random) {
        this.canvas = canvas;
        this.builder = builder;
        this.remover = new WordRemover(canvas, random);
        this.counter = counter;
        this.random = random;
    }

    /** Starts from the layout on the canvas, and leaves there the best that it meets within so many steps. */
    void improve(long steps) {
        long limit = counter.spent() + steps;
        Layout current = Layout.on(canvas);
        Layout best = current;
        while (counter.spent() < limit) {
            Layout next = moveFrom(current);
            if (next.beats(best)) {
                best = next;
            }
            if (next.score() >= current.score() - tolerance((double) (limit - counter.spent()) / steps)) {
                current = next;
            }
        }
        canvas.restore(best.spots());
    }

    private Layout moveFrom(Layout current) {
        counter.spend((long) STEPS_PER_WORD * canvas.wordCount());
        canvas.restore(current.spots());
        remover.removeSome();
        if (current.words() - canvas.placedCount() > MOST_WORDS_TORN_OUT) {
            return current;
        }
        builder.grow();
        return Layout.on(canvas);
    }

    /** How much worse a move may be this time. StrictMath, because Math may round differently on another processor. */
    private double tolerance(double shareLeft) {
        double temperature = LAST_TEMPERATURE + (FIRST_TEMPERATURE - LAST_TEMPERATURE) * shareLeft;
        return -temperature * StrictMath.log(random.nextDouble());
    }
}
