package dev.wordyard.engine.solver;

/** A hash set of non-zero longs, several times faster than a {@code HashSet} of boxed ones. */
final class LongSet {
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private long[] slots;
    private int size;

    LongSet(int expectedSize) {
        slots = new long[Integer.highestOneBit(expectedSize + 1) * 4];
    }

    /** Adds the value, and tells whether it was new. */
    boolean add(long value) {
        int slot = slotOf(value);
        if (slots[slot] == value) {
            return false;
        }
        slots[slot] = value;
        size++;
        if (2 * size > slots.length) {
            grow();
        }
        return true;
    }

    private int slotOf(long value) {
        int mask = slots.length - 1;
        int slot = (int) ((value * GOLDEN_RATIO) >>> Long.numberOfLeadingZeros(mask));
        while (slots[slot] != 0 && slots[slot] != value) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void grow() {
        long[] old = slots;
        slots = new long[2 * old.length];
        for (long value : old) {
            if (value != 0) {
                slots[slotOf(value)] = value;
            }
        }
    }
}
