package dev.wordyard.engine.solver;

/** Unwinds a search. It is no error, so it has no stack trace. */
final class OutOfTime extends RuntimeException {
    OutOfTime() {
        super(null, null, false, false);
    }
}
