package dev.wordyard.engine.solver;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes the search anytime: a greedy strategy first, then better ones, then the proof, for as long as time allows. */
final class Planner {
    private static final int UNLIMITED_ROWS = Integer.MAX_VALUE;
    /** With no sure win after this share of the time, the rest is left for finding the best chance. */
    private static final double SHARE_FOR_SURE_WIN = 0.7;

    private final Workspace workspace;
    private final int rowsLeft;

    Planner(Workspace workspace, int rowsLeft) {
        this.workspace = workspace;
        this.rowsLeft = rowsLeft;
    }

    BestGuess best(Deadline deadline) {
        return plan(null, deadline);
    }

    /** The best strategy that opens with this word, which need not be among the guesses. Never called proven. */
    BestGuess bestOpeningWith(String word, Deadline deadline) {
        return plan(Spelling.of(word), deadline);
    }

    private BestGuess plan(@Nullable Spelling forced, Deadline deadline) {
        Position inTime = new Position(workspace.candidates.all(), rowsLeft, HardModeConstraints.NONE);
        Position overtime = new Position(workspace.candidates.all(), UNLIMITED_ROWS, HardModeConstraints.NONE);
        Deadline forSureWin = deadline.share(SHARE_FOR_SURE_WIN);
        Deadline limit = () -> (inTime.bestGuess == null ? forSureWin : deadline).remaining();
        boolean finished = false;
        for (Effort effort : List.of(Effort.GREEDY, Effort.NARROW, Effort.EXHAUSTIVE)) {
            // The greedy search is quick and always runs to its end, so that there is an answer.
            Search search = new Search(workspace, effort, effort.equals(Effort.GREEDY) ? Deadline.NEVER : limit);
            finished = search.improve(inTime, forced);
            if (inTime.bestGuess == null) {
                search.improve(overtime, forced);
            }
        }
        boolean guaranteed = inTime.bestGuess != null;
        Position plan = guaranteed ? inTime : overtime;
        String word = Objects.requireNonNull(plan.bestGuess).word;
        boolean proven = guaranteed && finished && forced == null;
        return new BestGuess(word, plan.bestCost, plan.size(), proven, guaranteed);
    }
}
