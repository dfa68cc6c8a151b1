package dev.wordyard.engine.solver;

import dev.wordyard.engine.wordle.Row;
import dev.wordyard.engine.words.WordBank;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A {@link Solver}'s advice on one {@link Footing}, in one mode, with some words ruled out as the answer. */
public final class Adviser {
    /** A search without a proof is unsure by at least this many guesses, so a rival within it counts as equal. */
    private static final double UNPROVEN_SLACK = 0.005;

    private final Solver solver;
    private final Footing footing;
    private final boolean advisesOnFullBoard;
    private final boolean hardMode;
    private final Set<String> ruledOut;

    Adviser(Solver solver, Footing footing, boolean hardMode, Set<String> ruledOut) {
        this.solver = solver;
        this.footing = footing == Footing.LIKELIHOOD && solver.likelihoods().isEmpty() ? Footing.ANSWERS : footing;
        // Callers of version 1.0 may count on a guess whenever a word fits.
        this.advisesOnFullBoard = footing == Footing.ANSWERS;
        this.hardMode = hardMode;
        this.ruledOut = Set.copyOf(ruledOut);
    }

    /**
     * The words that fit, and the best play found by the deadline. On the last row that is a word that can be the
     * answer. A full board gets no play, except on {@link Footing#ANSWERS}: a word that fits, with no chance.
     */
    public Advice advise(List<Row> rows, Deadline deadline) {
        Matches fitting = fitting(rows);
        Matches matches = fitting.preferring(bank().answers());
        if (matches.words().isEmpty()) {
            return new Advice(matches, List.of(), List.of(), Optional.empty());
        }
        List<String> rarer = fitting.words().stream()
                .filter(word -> Collections.binarySearch(matches.words(), word) < 0)
                .toList();
        Odds odds = odds(fitting);
        Optional<Play> play = rows.size() < Solver.ROWS || advisesOnFullBoard
                ? Optional.of(best(strategist(rows, odds, WeightedPlanner.USUAL_WORK, deadline), deadline))
                : Optional.empty();
        return new Advice(matches, rarer, odds.chances(), play);
    }

    /** The stored opener if there is one for this bank, else the best that a search finds by the deadline. */
    public Play opener(Deadline deadline) {
        return storedOpener().or(() -> advise(List.of(), deadline).play()).orElseThrow();
    }

    /** Judges each turn of a game. All turns share the deadline. */
    public Replay review(List<Row> rows, Deadline deadline) {
        // A game that ended outside the familiar words did not pick from them at any turn.
        boolean unfamiliar = footing == Footing.FAMILIAR && !fitting(rows).includesAny(bank().familiar());
        Adviser judge = unfamiliar ? new Adviser(solver, Footing.LIKELIHOOD, hardMode, ruledOut) : this;
        return new Reviewer(judge, rows).review(deadline);
    }

    WordBank bank() {
        return solver.bank();
    }

    Footing footing() {
        return footing;
    }

    boolean hardMode() {
        return hardMode;
    }

    Optional<Play> storedOpener() {
        return ruledOut.isEmpty() ? Openers.stored(this) : Optional.empty();
    }

    /** Every allowed word that fits and is not ruled out. */
    Matches fitting(List<Row> rows) {
        return Matches.ofAllowed(bank(), rows, ruledOut);
    }

    Odds odds(Matches fitting) {
        if (footing == Footing.FAMILIAR && fitting.includesAny(bank().familiar())) {
            return Odds.even(fitting.preferring(bank().familiar()).words());
        }
        return footing == Footing.ANSWERS || solver.likelihoods().isEmpty()
                ? Odds.even(fitting.preferring(bank().answers()).words())
                : new Odds(fitting.words(), solver.likelihoods()::weight);
    }

    Strategist strategist(List<Row> rows, Odds odds, long mostWork, Deadline deadline) {
        return new Strategist(
                odds, solver.allowedAfter(rows, hardMode), Solver.ROWS - rows.size(), hardMode, mostWork, deadline);
    }

    /** The best play, or its equal in a plainer word. On {@link Footing#ANSWERS} only a sensitive word is replaced. */
    Play best(Strategist strategist, Deadline deadline) {
        Play best = strategist.best(deadline);
        if (footing == Footing.ANSWERS && !solver.likelihoods().isAvoided(best.word())) {
            return best;
        }
        double slack = best.guess().proven() ? 0 : UNPROVEN_SLACK;
        return plainer(strategist, best, slack, slack, deadline);
    }

    /** A play that costs at most so many guesses more, in place of one whose word is obscure or sensitive. */
    Play plainer(Strategist strategist, Play best, double forObscure, double forSensitive, Deadline deadline) {
        Likelihoods words = solver.likelihoods();
        if (words.isPlain(best.word())) {
            return best;
        }
        if (!words.isAvoided(best.word())) {
            return strategist
                    .equalTo(best, forObscure, words::isPlain, deadline)
                    .orElse(best);
        }
        return strategist
                .equalTo(best, forSensitive, words::isPlain, deadline)
                .or(() -> strategist.equalTo(best, forSensitive, word -> !words.isAvoided(word), deadline))
                .orElse(best);
    }
}
