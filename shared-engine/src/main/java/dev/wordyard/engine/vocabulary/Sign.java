package dev.wordyard.engine.vocabulary;

/** One line of a table of evidence: something to measure, and how much it counts. */
interface Sign<F> {
    String name();

    double weight();

    double measure(F features);

    default double weigh(F features) {
        return weight() * measure(features);
    }

    static double when(boolean holds) {
        return holds ? 1 : 0;
    }

    static double logOf(int count, int most) {
        return StrictMath.log(Math.max(1, Math.min(count, most)));
    }
}
