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
    private record Extension(List<Spot> parent, int word, Spot spot, long fingerprint, double score) {}

    private static final Comparator<Extension> BEST_FIRST = Comparator.comparingDouble(extension -> -extension.score());

    private final Canvas canvas;
    private final SpotFinder finder;
    private final StepCounter counter;
    private final SeededRandom random;

    BeamSearch(Canvas canvas, SpotFinder finder, StepCounter counter, SeededRandom random) {
        this.canvas = canvas;
        this.finder = finder;
        this.counter = counter;
        this.random = random;
    }

    /** Fills an empty canvas with up to so many connected words, in about so many steps. */
    void grow(int wanted, long steps) {
        long limit = counter.spent() + steps;
        List<Extension> beam = founders();
        for (int placed = 1; placed < wanted && counter.spent() < limit; placed++) {
            List<Extension> next = nextGeneration(beam, (limit - counter.spent()) / (wanted - placed + 1));
            if (next.isEmpty()) {
                break;
            }
            beam = next;
        }
        lay(beam.get(0));
    }

    /** Every word starts a layout, so the search is not stuck with a first word that crosses nothing. */
    private List<Extension> founders() {
        List<Spot> empty = canvas.snapshot();
        List<Extension> founders = new ArrayList<>();
        for (int word = 0; word < canvas.wordCount(); word++) {
            Spot spot = new Spot(random.nextInt(2), 0, 0);
            founders.add(new Extension(empty, word, spot, fingerprint(word, spot), 0));
        }
        return random.shuffled(founders);
    }

    /** The children of as many of the best layouts as the steps pay for. */
    private List<Extension> nextGeneration(List<Extension> beam, long steps) {
        long limit = counter.spent() + steps;
        List<Extension> children = new ArrayList<>();
        Set<Long> seen = new HashSet<>();
        for (Extension extension : beam) {
            if (counter.spent() >= limit && !children.isEmpty()) {
                break;
            }
            if (seen.add(extension.fingerprint())) {
                addChildren(extension, children);
            }
        }
        children.sort(BEST_FIRST);
        return children;
    }

    private void addChildren(Extension extension, List<Extension> children) {
        lay(extension);
        List<Spot> layout = canvas.snapshot();
        Bounds bounds = canvas.bounds();
        double score = LayoutScore.ofContents(canvas);
        for (int word = 0; word < canvas.wordCount(); word++) {
            Spot spot = canvas.holds(word) ? Spot.NOWHERE : finder.crossing(word, bounds);
            if (spot.exists()) {
                double childScore = score + LayoutScore.ofAdding(canvas, word, spot, bounds) + random.nextDouble();
                children.add(new Extension(
                        layout, word, spot, extension.fingerprint() + fingerprint(word, spot), childScore));
            }
        }
    }

    private void lay(Extension extension) {
        counter.spend((long) STEPS_PER_WORD * canvas.wordCount());
        canvas.restore(extension.parent());
        canvas.place(extension.word(), extension.spot());
    }

    /** Fingerprints are summed, so the order in which words were placed does not matter. */
    private static long fingerprint(int word, Spot spot) {
        return SeededRandom.of(((word * 2L + spot.axis()) * 256 + spot.lane()) * 256 + spot.start())
                .nextLong();
    }
}
