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
    /** A move that tears out more words than this is dear, and hardly ever builds them back as well. */
    private static final int MOST_WORDS_TORN_OUT = 12;
    /** What a move's bookkeeping costs for each word of the list. */
    private static final int STEPS_PER_WORD = 25;

    private record Layout(List<Spot> spots, int words, double merit) {
        static Layout on(Canvas canvas) {
            return new Layout(canvas.snapshot(), canvas.placedCount(), Merit.of(canvas));
        }

        /** In the end no saving of room makes up for a word left out. */
        boolean beats(Layout other) {
            return words == other.words ? merit > other.merit : words > other.words;
        }
    }

    private final Canvas canvas;
    private final Builder builder;
    private final Wrecker wrecker;
    private final Budget budget;
    private final SeededRandom random;

    Annealing(Canvas canvas, Builder builder, Budget budget, SeededRandom random) {
        this.canvas = canvas;
        this.builder = builder;
        this.wrecker = new Wrecker(canvas, random);
        this.budget = budget;
        this.random = random;
    }

    /** Starts from the layout on the canvas, and leaves there the best that it meets within so many steps. */
    void improve(long steps) {
        long limit = budget.spent() + steps;
        Layout current = Layout.on(canvas);
        Layout best = current;
        while (budget.spent() < limit) {
            Layout next = moveFrom(current);
            if (next.beats(best)) {
                best = next;
            }
            if (next.merit() >= current.merit() - tolerance((double) (limit - budget.spent()) / steps)) {
                current = next;
            }
        }
        canvas.restore(best.spots());
    }

    private Layout moveFrom(Layout current) {
        budget.spend((long) STEPS_PER_WORD * canvas.wordCount());
        canvas.restore(current.spots());
        wrecker.ruin();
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
