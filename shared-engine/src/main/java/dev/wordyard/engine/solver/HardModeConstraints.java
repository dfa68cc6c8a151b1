package dev.wordyard.engine.solver;

/**
 * What hard mode demands of later guesses, on account of the guesses that the search has played.
 *
 * <p>Every revealed letter is in every word still possible, so hints are written as two sets of places in the first of
 * those words: the places that are green, and the places whose letters must be used again.
 */
final class HardModeConstraints {
    static final int NONE = 0;

    private final Candidates candidates;
    private final GuessPool pool;
    /** For each group, the guesses that have its letter in at least those places. */
    private final long[][] keeping = new long[Spelling.GROUPS][];
    /** For each letter and count, the guesses that have at least that many copies. */
    private final long[][][] reusing = new long[Spelling.LETTERS][Spelling.MOST_PLACES + 1][];

    HardModeConstraints(Candidates candidates, GuessPool pool) {
        this.candidates = candidates;
        this.pool = pool;
    }

    /** The hints of a position, rewritten for a subset of its words that begins with this one. */
    int restated(Position position, int word) {
        int reused = 0;
        for (int group : candidates.spelling(position.words[0]).groups) {
            int copies = Integer.bitCount(Spelling.places(group) & position.hints / Spelling.PLACE_SETS);
            reused |= firstCopies(candidates.places(Spelling.letter(group), word), copies);
        }
        return reused * Spelling.PLACE_SETS + position.hints % Spelling.PLACE_SETS;
    }

    /** The hints that a guess gives, for the part that begins with this word. Hints combine by bitwise or. */
    int givenBy(Spelling guess, int word) {
        int greens = 0;
        int reused = 0;
        for (int group : guess.groups) {
            int actual = candidates.places(Spelling.letter(group), word);
            greens |= actual & Spelling.places(group);
            reused |= firstCopies(actual, Integer.bitCount(Spelling.places(group)));
        }
        return reused * Spelling.PLACE_SETS + greens;
    }

    private static int firstCopies(int places, int copies) {
        int later = places;
        for (int copy = 0; copy < copies; copy++) {
            later &= later - 1;
        }
        return places & ~later;
    }

    /** A new set of the guesses that may be played in the position. */
    long[] allowedIn(Position position) {
        long[] allowed = pool.all();
        for (int group : candidates.spelling(position.words[0]).groups) {
            int greens = Spelling.places(group) & position.hints;
            int copies = Integer.bitCount(Spelling.places(group) & position.hints / Spelling.PLACE_SETS);
            if (greens != 0) {
                Bits.retainAll(allowed, keeping(Spelling.letter(group), greens));
            }
            if (copies != 0) {
                Bits.retainAll(allowed, reusing(Spelling.letter(group), copies));
            }
        }
        return allowed;
    }

    private long[] keeping(int letter, int greens) {
        int group = Spelling.group(letter, greens);
        if (keeping[group] == null) {
            keeping[group] = pool.holding(letter, places -> (places & greens) == greens);
        }
        return keeping[group];
    }

    private long[] reusing(int letter, int copies) {
        if (reusing[letter][copies] == null) {
            reusing[letter][copies] = pool.holding(letter, places -> Integer.bitCount(places) >= copies);
        }
        return reusing[letter][copies];
    }
}
