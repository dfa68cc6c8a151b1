package dev.wordyard.puzzles;

import dev.wordyard.engine.grid.Generated;
import dev.wordyard.engine.grid.Unplaced;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Makes the further copies of a puzzle. They share one puzzle's budget of steps, and each has the words of the first.
 *
 * @param first the puzzle as a JSON reply gives it, so that a print matches its preview
 * @param generator makes another from the words that the first holds, with so many steps
 * @param sound what else a copy must be, beyond having those words
 */
record ClassSet<P>(Generated<P> first, LongFunction<Generated<P>> generator, Predicate<P> sound) {
    /** A short list has few layouts, so it needs many tries, and they are cheap. */
    private static final int TRIES_TIMES_WORDS = 240;

    /** The entries whose words a puzzle holds. */
    static List<Entry> placedIn(Generated<?> puzzle, List<Entry> entries) {
        Set<Word> leftOut = puzzle.unplaced().stream().map(Unplaced::word).collect(Collectors.toSet());
        return entries.stream().filter(entry -> !leftOut.contains(entry.term())).toList();
    }

    /** So many different layouts, or as many as the search finds. */
    List<Generated<P>> layouts(int count, int words, long budget) {
        List<Generated<P>> distinct = new ArrayList<>(List.of(first));
        for (int copy = 1; copy < count; copy++) {
            another(distinct, Math.max(1, TRIES_TIMES_WORDS / words), budget / count)
                    .ifPresent(distinct::add);
        }
        return distinct;
    }

    /** Each try searches less, since a long search tends to the same best layout. */
    private Optional<Generated<P>> another(List<Generated<P>> earlier, int tries, long steps) {
        long effort = steps;
        for (int attempt = 0; attempt < tries; attempt++, effort /= 8) {
            Generated<P> candidate = generator.apply(effort);
            Generated<P> copy = new Generated<>(candidate.puzzle(), first.unplaced());
            if (isFair(candidate) && !earlier.contains(copy)) {
                return Optional.of(copy);
            }
        }
        return Optional.empty();
    }

    private boolean isFair(Generated<P> candidate) {
        return candidate.unplaced().isEmpty() && (!sound.test(first.puzzle()) || sound.test(candidate.puzzle()));
    }
}
