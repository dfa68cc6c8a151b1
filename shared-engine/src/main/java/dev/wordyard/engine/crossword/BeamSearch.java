package dev.wordyard.engine.crossword;

import dev.wordyard.engine.game.SeededRandom;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Grows many layouts side by side, a word at a time, and goes on with the best. Among thousands of ways to add a word
 * there is nearly always one that closes a loop, which is where extra crossings come from.
 */
final class BeamSearch {
    /** What it costs to recall and copy a layout, for each word of the list. */
    private static final int STEPS_PER_WORD = 25;

    /** A layout that exists only as its parent and one more word. */
    private record Sprout(List<Spot> parent, int word, Spot spot, long fingerprint, double merit) {}

    private static final Comparator<Sprout> BEST_FIRST = Comparator.comparingDouble(sprout -> -sprout.merit());

    private final Canvas canvas;
    private final SpotFinder finder;
    private final Budget budget;
    private final SeededRandom random;

    BeamSearch(Canvas canvas, SpotFinder finder, Budget budget, SeededRandom random) {
        this.canvas = canvas;
        this.finder = finder;
        this.budget = budget;
        this.random = random;
    }

    /** Fills an empty canvas with up to so many connected words, in about so many steps. */
    void grow(int wanted, long steps) {
        long limit = budget.spent() + steps;
        List<Sprout> beam = founders();
        for (int placed = 1; placed < wanted && budget.spent() < limit; placed++) {
            List<Sprout> next = nextGeneration(beam, (limit - budget.spent()) / (wanted - placed + 1));
            if (next.isEmpty()) {
                break;
            }
            beam = next;
        }
        lay(beam.get(0));
    }

    /** Every word founds a layout, so that one which crosses nothing traps nobody. */
    private List<Sprout> founders() {
        List<Spot> empty = canvas.snapshot();
        List<Sprout> founders = new ArrayList<>();
        for (int word = 0; word < canvas.wordCount(); word++) {
            Spot spot = new Spot(random.nextInt(2), 0, 0);
            founders.add(new Sprout(empty, word, spot, fingerprint(word, spot), 0));
        }
        return random.shuffled(founders);
    }

    /** The children of as many of the best layouts as the steps pay for. */
    private List<Sprout> nextGeneration(List<Sprout> beam, long steps) {
        long limit = budget.spent() + steps;
        List<Sprout> children = new ArrayList<>();
        Set<Long> seen = new HashSet<>();
        for (Sprout sprout : beam) {
            if (budget.spent() >= limit && !children.isEmpty()) {
                break;
            }
            if (seen.add(sprout.fingerprint())) {
                addChildren(sprout, children);
            }
        }
        children.sort(BEST_FIRST);
        return children;
    }

    private void addChildren(Sprout sprout, List<Sprout> children) {
        lay(sprout);
        List<Spot> layout = canvas.snapshot();
        Bounds bounds = canvas.bounds();
        double merit = Merit.ofContents(canvas);
        for (int word = 0; word < canvas.wordCount(); word++) {
            Spot spot = canvas.holds(word) ? Spot.NOWHERE : finder.crossing(word, bounds);
            if (spot.exists()) {
                double childMerit = merit + Merit.ofAdding(canvas, word, spot, bounds) + random.nextDouble();
                children.add(
                        new Sprout(layout, word, spot, sprout.fingerprint() + fingerprint(word, spot), childMerit));
            }
        }
    }

    private void lay(Sprout sprout) {
        budget.spend((long) STEPS_PER_WORD * canvas.wordCount());
        canvas.restore(sprout.parent());
        canvas.place(sprout.word(), sprout.spot());
    }

    /** These are summed, so the same words placed in another order are known for the same layout. */
    private static long fingerprint(int word, Spot spot) {
        return SeededRandom.of(((word * 2L + spot.axis()) * 256 + spot.lane()) * 256 + spot.start())
                .nextLong();
    }
}
