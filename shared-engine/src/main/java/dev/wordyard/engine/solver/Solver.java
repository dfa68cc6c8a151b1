package dev.wordyard.engine.solver;

import dev.wordyard.engine.wordle.HardMode;
import dev.wordyard.engine.wordle.Row;
import dev.wordyard.engine.wordle.Wordle;
import dev.wordyard.engine.words.WordBank;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Advises on games of Wordle played with one bank. It keeps nothing from one call to the next, and threads may share
 * it.
 *
 * <p>A game has at most {@link #ROWS} rows, as long as the bank's words and in its alphabet. The guesses in
 * them need not be in the bank.
 */
public final class Solver {
    public static final int ROWS = Wordle.MAX_GUESSES;

    private final WordBank bank;
    private final List<Spelling> guesses;
    private final Likelihoods likelihoods;

    Solver(WordBank bank, Likelihoods likelihoods) {
        this.likelihoods = likelihoods;
        this.bank = bank;
        this.guesses = Spelling.ofAll(bank.guesses());
    }

    public static Solver of(WordBank bank) {
        return new Solver(bank, Likelihoods.of(bank));
    }

    public WordBank bank() {
        return bank;
    }

    public Matches matches(List<Row> rows) {
        return Matches.of(bank, rows);
    }

    /** Advice on any footing. The words that are ruled out cannot be the answer, but may still be guessed. */
    public Adviser adviser(Footing footing, boolean hardMode, Set<String> ruledOut) {
        return new Adviser(this, footing, hardMode, ruledOut);
    }

    /** The best play found by the deadline, or nothing when no word fits. A deadline that has passed still gets one. */
    public Optional<BestGuess> bestGuess(Matches matches, boolean hardMode, Deadline deadline) {
        if (matches.words().isEmpty()) {
            return Optional.empty();
        }
        Adviser adviser = onAnswers(hardMode);
        Strategist strategist =
                adviser.strategist(matches.rows(), Odds.even(matches.words()), WeightedPlanner.USUAL_WORK, deadline);
        return Optional.of(adviser.best(strategist, deadline).guess());
    }

    /** The stored opener if there is one for this bank, else the best that a search finds by the deadline. */
    public BestGuess opener(boolean hardMode, Deadline deadline) {
        return onAnswers(hardMode).opener(deadline).guess();
    }

    /** Judges each turn of a game. All turns share the deadline. */
    public Review review(List<Row> rows, boolean hardMode, Deadline deadline) {
        return onAnswers(hardMode).review(rows, deadline).review();
    }

    private Adviser onAnswers(boolean hardMode) {
        return adviser(Footing.ANSWERS, hardMode, Set.of());
    }

    Likelihoods likelihoods() {
        return likelihoods;
    }

    List<Spelling> allowedAfter(List<Row> rows, boolean hardMode) {
        return hardMode
                ? guesses.stream()
                        .filter(guess -> HardMode.allows(rows, guess.word))
                        .toList()
                : guesses;
    }
}
