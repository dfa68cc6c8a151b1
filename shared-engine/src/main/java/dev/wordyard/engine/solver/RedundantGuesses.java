package dev.wordyard.engine.solver;

import java.util.ArrayList;
import java.util.List;

/**
 * Drops the guesses that no best strategy needs.
 *
 * <p>A group is <em>idle</em> when it earns the same colours from every candidate. Guesses that differ only in idle
 * groups are interchangeable, and a guess is never better than one that has all its working groups and more.
 *
 * <p>In hard mode a revealed letter also binds later guesses, so less holds: only a letter that no candidate has is
 * idle, and a guess that reveals more may be the worse one.
 */
final class RedundantGuesses {
    /** Keeps the key of a guess without working groups from being zero. */
    private static final long EMPTY_KEY = Long.MIN_VALUE;

    private static final long UNKNOWN = 0;

    private final Candidates candidates;
    private final boolean hardMode;
    private final long[] keyOfGroup = new long[Spelling.GROUPS];
    private final LongSet covered;

    private RedundantGuesses(Candidates candidates, boolean hardMode, int guessCount) {
        this.candidates = candidates;
        this.hardMode = hardMode;
        this.covered = new LongSet(guessCount);
    }

    /** The candidates, in their order, followed by those of the guesses that are worth having as well. */
    static List<Spelling> worthwhile(Candidates candidates, List<Spelling> guesses, boolean hardMode) {
        return new RedundantGuesses(candidates, hardMode, guesses.size()).sift(guesses);
    }

    private List<Spelling> sift(List<Spelling> guesses) {
        if (!hardMode) {
            int fewestLetters = Spelling.MOST_PLACES;
            for (Spelling guess : guesses) {
                fewestLetters = Math.min(fewestLetters, letterCount(key(guess)));
            }
            for (Spelling guess : guesses) {
                coverLesser(key(guess), guess.groups, fewestLetters);
            }
        }
        List<Spelling> kept = new ArrayList<>();
        for (int word = 0; word < candidates.count(); word++) {
            covered.add(key(candidates.spelling(word)));
            kept.add(candidates.spelling(word));
        }
        for (Spelling guess : guesses) {
            if (covered.add(key(guess))) {
                kept.add(guess);
            }
        }
        return kept;
    }

    /** Covers every key that is this one with some of its groups left out, down to the shortest that a guess has. */
    private void coverLesser(long key, int[] groups, int fewestLetters) {
        for (int group : groups) {
            long lesser = (key & ~key(group)) | EMPTY_KEY;
            if (lesser != key && letterCount(lesser) >= fewestLetters && covered.add(lesser)) {
                coverLesser(lesser, groups, fewestLetters);
            }
        }
    }

    /** Adding 0x7f to a byte sets its top bit unless it is blank. */
    private static int letterCount(long key) {
        return Long.bitCount((key + 0x007f7f7f7f7f7f7fL) & 0x0080808080808080L);
    }

    /** The word's letters, a byte for each place, with the idle ones left blank. */
    private long key(Spelling guess) {
        long key = EMPTY_KEY;
        for (int group : guess.groups) {
            key |= key(group);
        }
        return key;
    }

    private long key(int group) {
        if (keyOfGroup[group] == UNKNOWN) {
            long key = EMPTY_KEY;
            for (int rest = isIdle(group) ? 0 : Spelling.places(group); rest != 0; rest &= rest - 1) {
                key |= (Spelling.letter(group) + 1L) << (Byte.SIZE * Integer.numberOfTrailingZeros(rest));
            }
            keyOfGroup[group] = key;
        }
        return keyOfGroup[group];
    }

    private boolean isIdle(int group) {
        int constant = hardMode ? 0 : candidates.pattern(group, 0);
        for (int word = 0; word < candidates.count(); word++) {
            if (candidates.pattern(group, word) != constant) {
                return false;
            }
        }
        return true;
    }
}
