package dev.wordyard.engine.solver;

import java.util.Arrays;

/**
 * For each pair of candidates, the set of guesses that tell the two apart. With these sets one machine word tests 64
 * guesses at a time, which is where the search gets its speed.
 *
 * <p>A set is worked out when it is first needed, and only as far into the pool as it is needed.
 */
final class Separators {
    private static final int MOST_CACHED_BYTES = 64 << 20;
    private static final int ARRAY_HEADER_BYTES = 16;

    private final Candidates candidates;
    private final GuessPool pool;
    /** By a letter with its places in one word, then by its places in the other. */
    private final long[][][] byLetter = new long[Spelling.GROUPS][][];
    /** By the later word, then by the earlier. */
    private final long[][][] byPair;

    private int cachedBytes;

    Separators(Candidates candidates, GuessPool pool) {
        this.candidates = candidates;
        this.pool = pool;
        this.byPair = new long[candidates.count()][][];
    }

    /** Writes into a range of blocks the guesses that tell the word at this index from every word before it. */
    void fromAllEarlier(int[] words, int index, long[] result, int from, int to) {
        int word = words[index];
        int last = index - 1;
        Arrays.fill(result, from, to, -1L);
        // Four sets to a pass, since the passes are bound by memory. A short last pass repeats a set.
        for (int earlier = 0; earlier < index; earlier += 4) {
            long[] first = of(words[earlier], word, to);
            long[] second = of(words[Math.min(earlier + 1, last)], word, to);
            long[] third = of(words[Math.min(earlier + 2, last)], word, to);
            long[] fourth = of(words[Math.min(earlier + 3, last)], word, to);
            for (int block = from; block < to; block++) {
                result[block] &= first[block] & second[block] & third[block] & fourth[block];
            }
        }
    }

    /** Adds to a set the guesses that do not leave these words all in one part. */
    void addSplitters(int[] words, long[] set) {
        for (int index = 1; index < words.length; index++) {
            Bits.addAll(set, of(words[index - 1], words[index], set.length));
        }
    }

    private long[] of(int earlier, int later, int blocks) {
        long[][] ofLater = byPair[later];
        long[] known = ofLater == null ? null : ofLater[earlier];
        if (known != null && known.length >= blocks) {
            return known;
        }
        // A set that proves too short once is likely to again, so it then gets its full length.
        return cache(earlier, later, compute(earlier, later, known == null ? blocks : pool.blocks()));
    }

    private long[] cache(int earlier, int later, long[] separators) {
        if (cachedBytes > MOST_CACHED_BYTES) {
            Arrays.fill(byPair, null);
            cachedBytes = 0;
        }
        if (byPair[later] == null) {
            byPair[later] = new long[later][];
            cachedBytes += later * Integer.BYTES;
        }
        byPair[later][earlier] = separators;
        cachedBytes += ARRAY_HEADER_BYTES + separators.length * Long.BYTES;
        return separators;
    }

    private long[] compute(int one, int other, int blocks) {
        long[] separators = new long[blocks];
        for (int rest = candidates.letters(one) | candidates.letters(other); rest != 0; rest &= rest - 1) {
            int letter = Integer.numberOfTrailingZeros(rest);
            int inOne = candidates.places(letter, one);
            int inOther = candidates.places(letter, other);
            if (inOne != inOther) {
                Bits.addAll(separators, byLetter(letter, Math.max(inOne, inOther), Math.min(inOne, inOther)));
            }
        }
        return separators;
    }

    /** The guesses in which this letter gets different colours from two words that have it in these places. */
    private long[] byLetter(int letter, int inOne, int inOther) {
        int group = Spelling.group(letter, inOne);
        if (byLetter[group] == null) {
            byLetter[group] = new long[inOne][];
        }
        if (byLetter[group][inOther] == null) {
            byLetter[group][inOther] = pool.holding(
                    letter, guessed -> Patterns.ofGroup(guessed, inOne) != Patterns.ofGroup(guessed, inOther));
        }
        return byLetter[group][inOther];
    }
}
