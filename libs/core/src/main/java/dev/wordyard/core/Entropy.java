package dev.wordyard.core;

import dev.wordyard.engine.game.SeededRandom;
import java.security.SecureRandom;
import java.util.UUID;

/**
 * Secret randomness.
 *
 * <p>Copies restored from one SnapStart snapshot would repeat the numbers of any ordinary generator. SecureRandom is
 * the one that Lambda keeps unique, so everything unpredictable is drawn here, afresh for each request.
 */
public final class Entropy {
    private static final SecureRandom SOURCE = new SecureRandom();

    private Entropy() {}

    public static byte[] bytes(int count) {
        byte[] bytes = new byte[count];
        SOURCE.nextBytes(bytes);
        return bytes;
    }

    public static String id() {
        return UUID.randomUUID().toString();
    }

    /** A generator for the engine, started from 128 secret bits. */
    public static SeededRandom random() {
        return SeededRandom.of(SOURCE.nextLong(), SOURCE.nextLong());
    }
}
