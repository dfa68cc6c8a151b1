package dev.wordyard.dynamo;

import dev.wordyard.core.Entropy;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/** Repeats a read and its conditional write until they succeed, or it is time to report the database as unavailable. */
public final class Retries {
    // One more call to a silent database fits between this and the five seconds within which a client hears of it.
    private static final Duration FAULT_PATIENCE = Duration.ofSeconds(2);
    // Losing a race shows that the database is up and that another move got through.
    private static final Duration RACE_PATIENCE = Duration.ofSeconds(8);
    private static final long LONGEST_PAUSE_MILLIS = 100;

    private Retries() {}

    /** The attempt gives nothing when its write lost a race. It must recognise an earlier write of its own. */
    public static <T> T until(Supplier<Optional<T>> attempt) {
        long began = System.nanoTime();
        for (int failures = 1; ; failures++) {
            try {
                Optional<T> result = attempt.get();
                if (result.isPresent()) {
                    return result.get();
                }
            } catch (StoreUnavailableException fault) {
                if (System.nanoTime() - began > FAULT_PATIENCE.toNanos()) {
                    throw fault;
                }
            }
            if (System.nanoTime() - began > RACE_PATIENCE.toNanos()) {
                throw new StoreUnavailableException(new TimeoutException("Every write lost its race"));
            }
            pause(failures);
        }
    }

    /** A random pause, growing with the failures, so that racing moves do not meet again. */
    private static void pause(int failures) {
        long longest = Math.min(LONGEST_PAUSE_MILLIS, 4L * failures * failures);
        LockSupport.parkNanos(
                (long) (Duration.ofMillis(longest).toNanos() * Entropy.random().nextDouble()));
    }
}
