package dev.wordyard.engine.solver;

/**
 * How many guesses a search tries. Only an {@link #EXHAUSTIVE} search proves anything.
 *
 * @param firstGuesses how many it tries for the next row
 * @param laterGuesses how many it tries in each later position
 * @param retries how many more it tries in place of guesses that run out of rows
 * @param reach how many blocks of the ranked pool it picks them from
 */
record Effort(int firstGuesses, int laterGuesses, int retries, int reach) {
    static final Effort GREEDY = new Effort(1, 1, 0, 8);
    static final Effort NARROW = new Effort(8, 3, 10, Integer.MAX_VALUE);
    static final Effort EXHAUSTIVE = new Effort(Integer.MAX_VALUE, Integer.MAX_VALUE, 0, Integer.MAX_VALUE);
}
