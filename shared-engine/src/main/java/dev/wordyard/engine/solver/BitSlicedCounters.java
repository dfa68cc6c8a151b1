package dev.wordyard.engine.solver;

/** A small counter for every guess, stored as one set for each binary digit so that 64 are counted at a time. */
final class BitSlicedCounters {
    private final long[][] digits;

    BitSlicedCounters(int highestCount, int blocks) {
        digits = new long[digitsOf(highestCount)][blocks];
    }

    private static int digitsOf(int count) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(count);
    }

    /** Sets a counter that is still zero. */
    void set(int guess, int count) {
        for (int digit = 0; digit < digits.length; digit++) {
            digits[digit][guess / Long.SIZE] |= (long) (count >> digit & 1) << guess;
        }
    }

    /**
     * Adds one for each guess that is <em>not</em> in the set, within a range of blocks. The set is overwritten.
     *
     * @param highestCount what no counter will exceed afterwards
     */
    void countAbsent(long[] set, int from, int to, int highestCount) {
        for (int digit = 0; digit < digitsOf(highestCount); digit++) {
            long[] bits = digits[digit];
            for (int block = from; block < to; block++) {
                long before = bits[block];
                long noCarry = set[block];
                bits[block] = ~(before ^ noCarry);
                set[block] = ~before | noCarry;
            }
        }
    }

    /** Narrows the leading blocks of a set to its guesses of the lowest count, and gives that count. */
    int keepLowest(long[] set, int blocks) {
        int lowest = 0;
        for (int digit = digits.length - 1; digit >= 0; digit--) {
            long[] bits = digits[digit];
            if (anyOutside(set, bits, blocks)) {
                for (int block = 0; block < blocks; block++) {
                    set[block] &= ~bits[block];
                }
            } else {
                lowest |= 1 << digit;
            }
        }
        return lowest;
    }

    private static boolean anyOutside(long[] set, long[] others, int blocks) {
        for (int block = 0; block < blocks; block++) {
            if ((set[block] & ~others[block]) != 0) {
                return true;
            }
        }
        return false;
    }
}
