package dev.wordyard.engine.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The engine's only source of chance: Blackman and Vigna's xoroshiro128++.
 *
 * <p>It is spelled out here because the JDK does not promise the same bounded numbers from one version to the next,
 * and a seed must give one puzzle everywhere. Not safe for use by several threads.
 */
public final class SeededRandom {
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private long low;
    private long high;

    private SeededRandom(long low, long high) {
        this.low = (low | high) == 0 ? GOLDEN_RATIO : low;
        this.high = high;
    }

    /** From a seed that a person chose. */
    public static SeededRandom of(long seed) {
        return of(seed, seed);
    }

    /** From 128 bits, too many to try one by one. */
    public static SeededRandom of(long first, long second) {
        return new SeededRandom(scramble(first + GOLDEN_RATIO), scramble(second - GOLDEN_RATIO));
    }

    /** SplitMix64's finaliser, so that neighbouring seeds start far apart. */
    private static long scramble(long bits) {
        long mixed = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 31);
    }

    public long nextLong() {
        long result = Long.rotateLeft(low + high, 17) + low;
        long both = low ^ high;
        low = Long.rotateLeft(low, 49) ^ both ^ (both << 21);
        high = Long.rotateLeft(both, 28);
        return result;
    }

    /** A number from 0 up to, but not including, the bound. */
    public int nextInt(int bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("The bound must be positive, not " + bound);
        }
        return (int) (((nextLong() >>> 32) * bound) >>> 32);
    }

    /** A number from 0 up to, but not including, 1. */
    public double nextDouble() {
        return (nextLong() >>> 11) * 0x1.0p-53;
    }

    public <T> T pick(List<T> choices) {
        return choices.get(nextInt(choices.size()));
    }

    public <T> List<T> shuffled(List<T> items) {
        List<T> copy = new ArrayList<>(items);
        for (int last = copy.size() - 1; last > 0; last--) {
            Collections.swap(copy, last, nextInt(last + 1));
        }
        return Collections.unmodifiableList(copy);
    }

    /** An independent source, whose use leaves this one's sequence alone. */
    public SeededRandom split() {
        return of(nextLong(), nextLong());
    }
}
