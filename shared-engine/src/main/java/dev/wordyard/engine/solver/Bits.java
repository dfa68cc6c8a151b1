package dev.wordyard.engine.solver;

/** Sets of guesses as arrays of 64-bit <em>blocks</em>. {@code BitSet} cannot work on a range of its words. */
final class Bits {
    private Bits() {}

    static int blocksFor(int count) {
        return (count + Long.SIZE - 1) / Long.SIZE;
    }

    static void add(long[] set, int index) {
        set[index / Long.SIZE] |= 1L << index;
    }

    static void remove(long[] set, int index) {
        set[index / Long.SIZE] &= ~(1L << index);
    }

    /** The index of the lowest bit of a block. */
    static int lowest(int block, long bits) {
        return block * Long.SIZE + Long.numberOfTrailingZeros(bits);
    }

    static void addAll(long[] set, long[] others) {
        for (int block = 0; block < set.length; block++) {
            set[block] |= others[block];
        }
    }

    static void retainAll(long[] set, long[] others) {
        for (int block = 0; block < set.length; block++) {
            set[block] &= others[block];
        }
    }
}
