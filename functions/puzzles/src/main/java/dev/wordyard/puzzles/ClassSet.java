package dev.wordyard.puzzles;

import dev.wordyard.engine.grid.Generated;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.function.Predicate;

/**
 * Makes the further copies of a puzzle. They share one puzzle's budget of steps, and each is as whole as the first.
 *
 * @param first the puzzle as a JSON reply gives it, so that a print matches its preview
 * @param generator makes another with so many steps
 * @param sound what else a copy must be, beyond having every word
 */
record ClassSet<P>(Generated<P> first, LongFunction<Generated<P>> generator, Predicate<P> sound) {
    /** A short list has few layouts, so it needs many tries, and they are cheap. */
    private static final int TRIES_TIMES_WORDS = 240;

    /** They differ wherever the list allows. Where it does not, the earlier ones come round again. */
    List<Generated<P>> copies(int count, int words, long budget) {
        List<Generated<P>> distinct = new ArrayList<>(List.of(first));
        for (int copy = 1; copy < count; copy++) {
            another(distinct, Math.max(1, TRIES_TIMES_WORDS / words), budget / count)
                    .ifPresent(distinct::add);
        }
        List<Generated<P>> copies = new ArrayList<>();
        while (copies.size() < count) {
            copies.add(distinct.get(copies.size() % distinct.size()));
        }
        return copies;
    }

    /** Each try searches less, since a long search tends to the same best layout. */
    private Optional<Generated<P>> another(List<Generated<P>> earlier, int tries, long steps) {
        long effort = steps;
        for (int attempt = 0; attempt < tries; attempt++, effort /= 8) {
            Generated<P> candidate = generator.apply(effort);
            if (isFair(candidate) && !earlier.contains(candidate)) {
                return Optional.of(candidate);
            }
        }
        return Optional.empty();
    }

    /** When the list overflows the grid, each copy leaves out words of its own. */
    private boolean isFair(Generated<P> candidate) {
        return (first.lackedRoom() || !candidate.lackedRoom())
                && (!sound.test(first.puzzle()) || sound.test(candidate.puzzle()));
    }
}
