package dev.wordyard.solver;

import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.engine.solver.BestGuess;
import dev.wordyard.engine.solver.Play;

/** A recommended word as the API shows it. */
record BestGuessView(
        String word, int totalGuesses, double expectedGuesses, boolean proven, boolean guaranteed, double winChance)
        implements JsonRecord {
    static BestGuessView of(Play play) {
        BestGuess best = play.guess();
        return new BestGuessView(
                best.word(),
                best.totalGuesses(),
                play.expectedGuesses(),
                best.proven(),
                best.guaranteed(),
                play.winChance());
    }
}
