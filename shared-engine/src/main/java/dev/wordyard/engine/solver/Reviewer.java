package dev.wordyard.engine.solver;

import dev.wordyard.engine.solver.Review.Verdict;
import dev.wordyard.engine.wordle.HardMode;
import dev.wordyard.engine.wordle.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Compares each turn of one game with the best play. */
final class Reviewer {
    private static final int TOP_MARK = 99;
    /** What it costs, in expected guesses, to give up a certain win. */
    private static final double RISK_PENALTY = 0.25;

    private final Solver solver;
    private final List<Row> rows;
    private final boolean hardMode;

    Reviewer(Solver solver, List<Row> rows, boolean hardMode) {
        this.solver = solver;
        this.rows = rows;
        this.hardMode = hardMode;
    }

    Review review(Deadline deadline) {
        Matches atEnd = solver.matches(rows);
        if (!atEnd.conflictingRows().isEmpty()) {
            return new Review.Contradictory(atEnd.conflictingRows());
        }
        if (atEnd.words().isEmpty()) {
            return new Review.NoWordFits();
        }
        List<Verdict> turns = new ArrayList<>();
        Matches after = atEnd;
        // Last turn first: late turns are quick, and the time that they leave goes to the early ones.
        for (int turn = rows.size() - 1; turn >= 0; turn--) {
            Matches before = solver.matches(rows.subList(0, turn));
            turns.add(0, judge(turn, before, after.words().size(), deadline.share(1.0 / (turn + 1))));
            after = before;
        }
        return new Review.Judged(List.copyOf(turns));
    }

    private Verdict judge(int turn, Matches matches, int left, Deadline deadline) {
        Row row = rows.get(turn);
        List<String> before = matches.words();
        Planner planner = solver.planner(matches, hardMode, deadline);
        Optional<BestGuess> stored = turn == 0 ? Openers.stored(solver.bank(), hardMode) : Optional.empty();
        BestGuess best = stored.orElseGet(() -> planner.best(deadline.share(0.5)));
        BestGuess played = row.guess().equals(best.word()) ? best : planner.bestOpeningWith(row.guess(), deadline);
        boolean legal =
                solver.bank().allows(row.guess()) && (!hardMode || HardMode.allows(matches.rows(), row.guess()));
        // A search that ran out of time can be outdone by the player.
        if (legal && outdoes(played, best)) {
            best = played;
        }
        boolean sureLoss = turn == Solver.ROWS - 1 && !before.contains(row.guess());
        return new Verdict(
                row, before.size(), left, best, played, sureLoss ? 0 : skill(played, best), luck(row, before, left));
    }

    private static boolean outdoes(BestGuess played, BestGuess best) {
        return played.guaranteed() == best.guaranteed()
                ? played.totalGuesses() < best.totalGuesses()
                : played.guaranteed();
    }

    /** Top marks for the best play only, down to none for a whole guess wasted. */
    private static int skill(BestGuess played, BestGuess best) {
        double extraGuesses = Math.max(0, played.totalGuesses() - best.totalGuesses()) / (double) best.candidates();
        double loss = extraGuesses + (best.guaranteed() && !played.guaranteed() ? RISK_PENALTY : 0);
        return (int) Math.max(0, TOP_MARK * (1 - loss));
    }

    /** Answers that would have left as many words count half, so a turn that chance had no part in scores 50. */
    private static int luck(Row row, List<String> before, int candidatesAfter) {
        Map<Row, Long> parts = before.stream()
                .collect(Collectors.groupingBy(word -> Row.of(row.guess(), word), Collectors.counting()));
        long left = stillToFind(row, candidatesAfter);
        double worse = 0;
        for (Map.Entry<Row, Long> part : parts.entrySet()) {
            int comparison = Long.signum(stillToFind(part.getKey(), part.getValue()) - left);
            worse += part.getValue() * (comparison + 1) / 2.0;
        }
        return (int) Math.round(TOP_MARK * worse / before.size());
    }

    private static long stillToFind(Row row, long candidates) {
        return row.isWin() ? 0 : candidates;
    }
}
