package dev.wordyard.engine.solver;

/**
 * How many guesses a weighted search tries. Only an {@link #EXHAUSTIVE} one proves anything.
 *
 * @param firstGuesses how many it tries for the next row
 * @param laterGuesses how many it tries in each later position
 * @param reach how many guesses of the ranked pool it picks the later ones from
 */
record Breadth(int firstGuesses, int laterGuesses, int reach) {
    static final Breadth GREEDY = new Breadth(1, 1, 256);
    static final Breadth NARROW = new Breadth(12, 2, 1024);
    static final Breadth WIDE = new Breadth(40, 5, Integer.MAX_VALUE);
    static final Breadth EXHAUSTIVE = new Breadth(Integer.MAX_VALUE, Integer.MAX_VALUE, Integer.MAX_VALUE);

    /** The reach for the next row: the whole pool, except in the greedy search, which no deadline can stop. */
    int firstReach() {
        return equals(GREEDY) ? reach : Integer.MAX_VALUE;
    }
}
