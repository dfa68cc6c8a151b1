package dev.wordyard.engine.solver;

/** How long a search may go on. The engine has no clock, so its caller brings one. */
@FunctionalInterface
public interface Deadline {
    /** Lets every search run to its end. */
    Deadline NEVER = () -> Long.MAX_VALUE;

    /** The time that is left, in any unit: zero or less once the deadline has passed. */
    long remaining();

    default boolean hasPassed() {
        return remaining() <= 0;
    }

    /** An earlier deadline, which passes when this share of the time now left is spent. */
    default Deadline share(double share) {
        long reserve = (long) (Math.max(0, remaining()) * (1 - share));
        return () -> remaining() - reserve;
    }
}
