package dev.wordyard.puzzles.print;

import java.math.BigDecimal;

/** Lengths to a hundredth of a point, which no printer can better. More digits would only swell a file. */
final class Decimals {
    private Decimals() {}

    static float round(float length) {
        return Math.round(length * 100) / 100f;
    }

    static String of(float length) {
        return BigDecimal.valueOf(Math.round(length * 100), 2)
                .stripTrailingZeros()
                .toPlainString();
    }
}
