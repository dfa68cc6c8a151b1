package dev.wordyard.benchmarks.solver;

import dev.wordyard.engine.solver.Deadline;
import java.time.Duration;

/** Elapsed time, garbage collection included. */
record Stopwatch(long startNanos) {
    static Stopwatch start() {
        return new Stopwatch(System.nanoTime());
    }

    Deadline allowing(Duration time) {
        long allowed = time.toNanos();
        return () -> allowed - (System.nanoTime() - startNanos);
    }

    double millis() {
        return (System.nanoTime() - startNanos) / 1e6;
    }
}
