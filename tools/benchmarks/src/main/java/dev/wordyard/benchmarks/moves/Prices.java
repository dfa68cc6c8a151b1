package dev.wordyard.benchmarks.moves;

/** Dollars for a million requests in us-east-1, on arm64 and without free tiers. */
final class Prices {
    private static final double GATEWAY_AND_INVOCATION = 1.00 + 0.20;
    private static final double GIGABYTE_SECOND = 13.3334;
    private static final double READ_UNIT = 0.125;
    private static final double WRITE_UNIT = 0.625;

    private Prices() {}

    /** A read unit is 4 KB, and a write unit 1 KB. */
    static double ofAMillion(double seconds, double megabytes, double readUnits, double writeUnits) {
        return GATEWAY_AND_INVOCATION
                + seconds * megabytes / 1024 * GIGABYTE_SECOND
                + readUnits * READ_UNIT
                + writeUnits * WRITE_UNIT;
    }
}
