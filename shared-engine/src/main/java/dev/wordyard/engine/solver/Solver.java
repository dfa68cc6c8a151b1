package dev.wordyard.engine.solver;

import dev.wordyard.engine.wordle.HardMode;
import dev.wordyard.engine.wordle.Row;
import dev.wordyard.engine.wordle.Wordle;
import dev.wordyard.engine.words.WordBank;
import java.util.List;
import java.util.Optional;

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

    private Solver(WordBank bank) {
        this.bank = bank;
        this.guesses = Spelling.ofAll(bank.guesses());
    }

    public static Solver of(WordBank bank) {
        return new Solver(bank);
    }

    public WordBank bank() {
        return bank;
    }

    public Matches matches(List<Row> rows) {
        return Matches.of(bank, rows);
    }

    /** The best play found by the deadline, or nothing when no word fits. A deadline that has passed still gets one. */
    public Optional<BestGuess> bestGuess(Matches matches, boolean hardMode, Deadline deadline) {
        return matches.words().isEmpty()
                ? Optional.empty()
                : Optional.of(planner(matches, hardMode, deadline).best(deadline));
    }

    /** The stored opener if there is one for this bank, else the best that a search finds by the deadline. */
    public BestGuess opener(boolean hardMode, Deadline deadline) {
        return Openers.stored(bank, hardMode)
                .orElseGet(() -> planner(matches(List.of()), hardMode, deadline).best(deadline));
    }

    /** Judges each turn of a game. All turns share the deadline. */
    public Review review(List<Row> rows, boolean hardMode, Deadline deadline) {
        return new Reviewer(this, rows, hardMode).review(deadline);
    }

    Planner planner(Matches matches, boolean hardMode, Deadline deadline) {
        List<Row> rows = matches.rows();
        List<Spelling> allowed = hardMode
                ? guesses.stream()
                        .filter(guess -> HardMode.allows(rows, guess.word))
                        .toList()
                : guesses;
        return new Planner(new Workspace(matches.words(), allowed, hardMode, deadline), ROWS - rows.size());
    }
}
