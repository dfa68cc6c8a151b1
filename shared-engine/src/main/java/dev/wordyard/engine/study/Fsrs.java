package dev.wordyard.engine.study;

import static java.lang.StrictMath.exp;
import static java.lang.StrictMath.pow;

/**
 * A memory in the FSRS-6 model, under its default parameters.
 *
 * @param stability the days after which the chance of recall has fallen to 90%
 * @param difficulty from 1 to 10
 */
public record Fsrs(double stability, double difficulty) {
    /** The model numbers them from 1. */
    public enum Grade {
        AGAIN,
        HARD,
        GOOD,
        EASY;

        private int aboveGood() {
            return compareTo(GOOD);
        }
    }

    /** Numbered as in the published formulas. */
    private static final double[] W = {
        0.212, 1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194, 0.001, 1.8722, 0.1666, 0.796, 1.4835, 0.0614, 0.2629,
        1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542
    };

    private static final double RETENTION = 0.9;
    private static final double CURVE_FACTOR = pow(RETENTION, -1 / W[20]) - 1;
    private static final double LEAST_STABILITY = 0.001;
    private static final int LONGEST_INTERVAL = 36_500;

    public Fsrs {
        stability = Math.max(LEAST_STABILITY, stability);
        difficulty = Math.max(1, Math.min(10, difficulty));
    }

    public static Fsrs first(Grade grade) {
        return new Fsrs(W[grade.compareTo(Grade.AGAIN)], firstDifficulty(grade));
    }

    private static double firstDifficulty(Grade grade) {
        return W[4] - exp(W[5] * grade.compareTo(Grade.AGAIN)) + 1;
    }

    /** The memory after a review, so many whole days after the one before. */
    public Fsrs after(Grade grade, long days) {
        double damped = difficulty - W[6] * grade.aboveGood() * (10 - difficulty) / 9;
        return new Fsrs(stabilityAfter(grade, days), W[7] * firstDifficulty(Grade.EASY) + (1 - W[7]) * damped);
    }

    private double stabilityAfter(Grade grade, long days) {
        if (days < 1) {
            double growth = exp(W[17] * (grade.aboveGood() + W[18])) * pow(stability, -W[19]);
            return stability * (grade == Grade.AGAIN ? growth : Math.max(1, growth));
        }
        double forgotten = 1 - recallChance((double) days);
        if (grade == Grade.AGAIN) {
            double relearnt =
                    W[11] * pow(difficulty, -W[12]) * (pow(stability + 1, W[13]) - 1) * exp(W[14] * forgotten);
            return Math.min(relearnt, stability / exp(W[17] * W[18]));
        }
        double ease = grade == Grade.HARD ? W[15] : grade == Grade.EASY ? W[16] : 1;
        double growth = exp(W[8]) * (11 - difficulty) * pow(stability, -W[9]) * (exp(W[10] * forgotten) - 1);
        return stability * (1 + growth * ease);
    }

    public double recallChance(double days) {
        return pow(1 + CURVE_FACTOR * days / stability, -W[20]);
    }

    /** The days until the next review. At 90% retention that is the stability itself. */
    public int intervalDays() {
        return (int) Math.max(1, Math.min(LONGEST_INTERVAL, Math.rint(stability)));
    }
}
