package dev.wordyard.solver;

import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.engine.solver.BestGuess;

/** A recommended word as the API shows it. */
record BestGuessView(String word, int totalGuesses, double expectedGuesses, boolean proven, boolean guaranteed)
        implements JsonRecord {
    static BestGuessView of(BestGuess best) {
        return new BestGuessView(
                best.word(), best.totalGuesses(), best.expectedGuesses(), best.proven(), best.guaranteed());
    }
}
