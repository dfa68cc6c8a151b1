package dev.wordyard.engine.solver;

import java.util.Arrays;

/** Splits sets of candidates by the colours that a guess would earn. */
final class Splitter {
    private final Candidates candidates;
    private final int winningPattern;
    private final int[] patterns;
    private final int[] distinctPatterns;
    /** All zero between calls. */
    private final int[] sizeOfPattern = new int[Patterns.LIMIT];

    private final int[] partOfPattern = new int[Patterns.LIMIT];

    Splitter(Candidates candidates) {
        this.candidates = candidates;
        this.winningPattern = Patterns.allGreen(candidates.wordLength());
        this.patterns = new int[candidates.count()];
        this.distinctPatterns = new int[candidates.count()];
    }

    /**
     * What a guess leaves to do.
     *
     * @param singles how many words it singles out without winning
     * @param parts the parts of several words, each in the order of the whole
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and made millions of times.
    record Split(Spelling guess, int singles, int[][] parts) {
        /** The rows needed at the very least, the guess's own included. */
        int fewestRows() {
            if (parts.length > 0) {
                return 3;
            }
            return singles > 0 ? 2 : 1;
        }
    }

    Split split(int[] words, Spelling guess) {
        int patternCount = countSizes(words, guess);
        int[][] parts = new int[patternCount][];
        int singles = -sizeOfPattern[winningPattern];
        int sharedCount = 0;
        for (int part = 0; part < patternCount; part++) {
            int pattern = distinctPatterns[part];
            int size = sizeOfPattern[pattern];
            if (size > 1) {
                partOfPattern[pattern] = sharedCount;
                parts[sharedCount++] = new int[size];
            } else {
                singles++;
                sizeOfPattern[pattern] = 0;
            }
        }
        for (int index = words.length - 1; index >= 0; index--) {
            int pattern = patterns[index];
            if (sizeOfPattern[pattern] > 0) {
                parts[partOfPattern[pattern]][--sizeOfPattern[pattern]] = words[index];
            }
        }
        return new Split(guess, singles, Arrays.copyOf(parts, sharedCount));
    }

    private int countSizes(int[] words, Spelling guess) {
        int patternCount = 0;
        for (int index = 0; index < words.length; index++) {
            int pattern = candidates.pattern(guess, words[index]);
            patterns[index] = pattern;
            if (sizeOfPattern[pattern]++ == 0) {
                distinctPatterns[patternCount++] = pattern;
            }
        }
        return patternCount;
    }

    /** How many words earn the same colours as an earlier one, counted no further than {@code enough}. */
    int clashes(int[] words, Spelling guess, int enough) {
        int clashes = 0;
        int tried = 0;
        while (tried < words.length && clashes < enough) {
            int pattern = candidates.pattern(guess, words[tried]);
            patterns[tried++] = pattern;
            clashes += sizeOfPattern[pattern];
            sizeOfPattern[pattern] = 1;
        }
        for (int index = 0; index < tried; index++) {
            sizeOfPattern[patterns[index]] = 0;
        }
        return clashes;
    }
}
