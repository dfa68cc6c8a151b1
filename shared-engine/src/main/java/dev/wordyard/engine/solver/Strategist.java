package dev.wordyard.engine.solver;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Plans for one position. Equally likely words go to the {@link Planner}, which is quicker and insists on a sure win.
 * The {@link WeightedPlanner} takes the rest, and finds the best chance where there is no sure win.
 */
final class Strategist {
    private static final int RIVALS_TRIED = 6;
    private static final double ROUNDING = 1e-9;

    private final Odds odds;
    private final List<Spelling> allowed;
    private final int rowsLeft;
    private final Planner even;
    private final WeightedPlanner weighted;

    Strategist(Odds odds, List<Spelling> allowed, int rowsLeft, boolean hardMode, long mostWork, Deadline deadline) {
        Workspace workspace = new Workspace(odds.words, allowed, hardMode, deadline);
        this.odds = odds;
        this.allowed = allowed;
        this.rowsLeft = rowsLeft;
        this.even = new Planner(workspace, rowsLeft);
        this.weighted = new WeightedPlanner(workspace, odds, Math.max(1, rowsLeft), mostWork);
    }

    Play best(Deadline deadline) {
        if (!odds.isEven()) {
            return weighted.best(deadline);
        }
        BestGuess quickest = even.best(deadline);
        if (quickest.guaranteed()) {
            return Play.of(quickest, 1);
        }
        Play safest = weighted.best(deadline.share(0.6));
        Play ofQuickest = safest.word().equals(quickest.word())
                ? safest
                : weighted.bestOpeningWith(quickest.word(), deadline.share(0.6));
        return safest.winChance() > ofQuickest.winChance()
                ? combined(even.bestOpeningWith(safest.word(), deadline), safest)
                : combined(quickest, ofQuickest);
    }

    Play bestOpeningWith(String word, Deadline deadline) {
        if (!odds.isEven()) {
            return weighted.bestOpeningWith(word, deadline);
        }
        BestGuess quickest = even.bestOpeningWith(word, deadline);
        return quickest.guaranteed()
                ? Play.of(quickest, 1)
                : combined(quickest, weighted.bestOpeningWith(word, deadline));
    }

    /** One word's total without a limit of rows, and its chance within the limit. */
    private Play combined(BestGuess quickest, Play safest) {
        if (rowsLeft == 0) {
            return Play.of(quickest, 0);
        }
        return safest.guess().guaranteed() ? safest : Play.of(quickest, quickest.guaranteed() ? 1 : safest.winChance());
    }

    /** The best play found that opens with a word that passes the test and needs at most so many guesses more. */
    Optional<Play> equalTo(Play best, double slack, Predicate<String> test, Deadline deadline) {
        if (deadline.hasPassed()) {
            return Optional.empty();
        }
        List<Spelling> guesses =
                allowed.stream().filter(guess -> test.test(guess.word)).toList();
        List<String> rivals = weighted.mostPromising(guesses, RIVALS_TRIED);
        List<Play> close = new ArrayList<>();
        for (int index = 0; index < rivals.size() && !deadline.hasPassed(); index++) {
            // The planner for equal weights uses all the time that it gets. The weighted one stops when it has a
            // verdict.
            Deadline share = odds.isEven() ? deadline.share(1.0 / (rivals.size() - index)) : deadline;
            Optional<Play> rival = rivalTo(best, slack, rivals.get(index), share);
            if (rival.isPresent() && rival.get().cost() <= best.cost() + ROUNDING) {
                return rival.map(play -> play.withProof(best.guess().proven()));
            }
            rival.ifPresent(close::add);
        }
        return close.stream().min(Comparator.comparingDouble(Play::cost));
    }

    private Optional<Play> rivalTo(Play best, double slack, String word, Deadline deadline) {
        Optional<Play> rival = odds.isEven()
                ? Optional.of(bestOpeningWith(word, deadline))
                        .filter(play -> play.expectedGuesses() <= best.expectedGuesses() + slack)
                        .filter(play -> play.winChance() >= best.winChance())
                : weighted.rivalTo(best, slack, word, deadline);
        return rival.filter(play -> rowsLeft > 1 || odds.indexOf(word) >= 0);
    }
}
