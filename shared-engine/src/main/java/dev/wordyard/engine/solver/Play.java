package dev.wordyard.engine.solver;

/**
 * A guess, and what comes of the strategy that it opens.
 *
 * <p>Where the words differ in weight, the guess is {@code proven} when no strategy has a lower sum of expected guesses
 * and cost of losing, even one that may lose. Its {@code totalGuesses} is then the expected guesses times the number
 * of words, rounded.
 *
 * @param expectedGuesses further guesses on average, this one included. Under unequal weights a lost game counts as
 *     one guess more than the game allows
 * @param winChance the probability of finishing within the game's rows
 */
public record Play(BestGuess guess, double expectedGuesses, double winChance) {
    static Play of(BestGuess guess, double winChance) {
        return new Play(guess, guess.expectedGuesses(), winChance);
    }

    public String word() {
        return guess.word();
    }

    /** Expected guesses, with losses counted as the weighted search counts them. */
    double cost() {
        return expectedGuesses + (WeightedPlanner.LOSS_COST - 1) * (1 - winChance);
    }

    Play withProof(boolean proven) {
        return new Play(
                new BestGuess(word(), guess.totalGuesses(), guess.candidates(), proven, guess.guaranteed()),
                expectedGuesses,
                winChance);
    }
}
