package dev.wordyard.engine.solver;

/**
 * A row's colours as a number in base 3, with a digit for each place: 0 for grey, 1 for yellow and 2 for green. The
 * pattern of a guess is the sum of the patterns of its {@linkplain Spelling groups}.
 */
final class Patterns {
    /** A power of two above every pattern, the highest being 3^7 - 1. */
    static final int LIMIT = 4096;

    private static final char[] OF_GROUP = tabulate();

    private Patterns() {}

    /** The pattern that one letter earns, from its places in the guess and in the answer. */
    static int ofGroup(int guessed, int actual) {
        return OF_GROUP[guessed << Spelling.MOST_PLACES | actual];
    }

    static int allGreen(int length) {
        int everywhere = (1 << length) - 1;
        return ofGroup(everywhere, everywhere);
    }

    private static char[] tabulate() {
        char[] table = new char[Spelling.PLACE_SETS * Spelling.PLACE_SETS];
        for (int guessed = 0; guessed < Spelling.PLACE_SETS; guessed++) {
            for (int actual = 0; actual < Spelling.PLACE_SETS; actual++) {
                table[guessed << Spelling.MOST_PLACES | actual] = (char) colour(guessed, actual);
            }
        }
        return table;
    }

    private static int colour(int guessed, int actual) {
        int spareCopies = Integer.bitCount(actual & ~guessed);
        int pattern = 0;
        for (int place = 1, digit = 1; place <= guessed; place <<= 1, digit *= 3) {
            if ((guessed & actual & place) != 0) {
                pattern += 2 * digit;
            } else if ((guessed & place) != 0 && spareCopies > 0) {
                spareCopies--;
                pattern += digit;
            }
        }
        return pattern;
    }
}
