package dev.wordyard.engine.solver;

/**
 * The first word of the best strategy that a search found.
 *
 * @param totalGuesses the further guesses that the strategy needs, this word included, summed over all candidates
 * @param candidates how many words could be the answer
 * @param proven whether no strategy that finishes within the game's rows needs fewer guesses
 * @param guaranteed whether the strategy always finishes within the game's rows
 */
public record BestGuess(String word, int totalGuesses, int candidates, boolean proven, boolean guaranteed) {
    /** The further guesses needed on average, this word included. */
    public double expectedGuesses() {
        return (double) totalGuesses / candidates;
    }
}
