package dev.wordyard.solver;

import dev.wordyard.engine.solver.Deadline;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.function.Function;

/** Bounds the time that each search takes, and the memory that all of them take together. */
final class TimeBudget {
    /** A search can hold 120 MB. Lambda runs one request at a time, but the local server runs many in one heap. */
    private static final int SEARCHES_AT_ONCE = 4;

    private final Duration perRequest;
    private final Semaphore places = new Semaphore(SEARCHES_AT_ONCE, true);

    TimeBudget(Duration perRequest) {
        this.perRequest = perRequest;
    }

    /** Waiting for a place counts against the deadline, so a crowd gets quicker searches and not later replies. */
    <T> T spendOn(Function<Deadline, T> search) {
        long start = System.nanoTime();
        long allowed = perRequest.toNanos();
        places.acquireUninterruptibly();
        try {
            return search.apply(() -> allowed - (System.nanoTime() - start));
        } finally {
            places.release();
        }
    }
}
