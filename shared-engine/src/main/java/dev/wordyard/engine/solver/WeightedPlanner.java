package dev.wordyard.engine.solver;

import dev.wordyard.engine.solver.Shortlister.Option;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes the weighted search anytime: a greedy strategy first, then ever broader searches, the last of them a proof. */
final class WeightedPlanner {
    /** What a lost game costs, in guesses, besides those that it played. */
    static final long LOSS_COST = 100;
    /** Among equally likely words, no saving of guesses makes up for a loss. */
    private static final long EVEN_LOSS_COST = 1_000_000;
    /**
     * The work after which a search that someone waits for is no longer broadened. Rare words put a proof out of reach
     * of most early positions, and the rest of the deadline would seldom change the guess.
     */
    static final long USUAL_WORK = 11_000_000;

    private final Workspace workspace;
    private final Odds odds;
    private final int rowsLeft;
    private final long mostWork;
    private final long lossCost;
    private final Shortlister shortlister;
    /** The search that judges rivals: the broadest that has run to its end, and at least a narrow one. */
    private WeightedSearch judge;

    /** The workspace has the words of the odds, in their order. */
    WeightedPlanner(Workspace workspace, Odds odds, int rowsLeft, long mostWork) {
        this.workspace = workspace;
        this.odds = odds;
        this.rowsLeft = rowsLeft;
        this.mostWork = mostWork;
        this.lossCost = odds.isEven() ? EVEN_LOSS_COST : LOSS_COST;
        this.shortlister = new Shortlister(workspace, odds, lossCost);
        this.judge = search(Breadth.NARROW);
    }

    Play best(Deadline deadline) {
        return plan(null, deadline);
    }

    /** The best strategy that opens with this word, which need not be among the guesses. Never called proven. */
    Play bestOpeningWith(String word, Deadline deadline) {
        return plan(Spelling.of(word), deadline);
    }

    /** A strategy that opens with the word and costs at most so many guesses more than another, if one is found. */
    Optional<Play> rivalTo(Play other, double slack, String word, Deadline deadline) {
        WeightedPosition start = start();
        start.cost = Math.round((other.cost() + slack) * odds.total) + 1;
        judge.improve(start, Spelling.of(word), deadline::hasPassed);
        return start.guess == null ? Optional.empty() : Optional.of(play(start, false));
    }

    /** So many of these guesses as waste the least. */
    List<String> mostPromising(List<Spelling> guesses, int most) {
        return shortlister.cheapestOf(guesses, start(), most).stream()
                .map(Option::guess)
                .map(guess -> guess.word)
                .toList();
    }

    private Play plan(@Nullable Spelling forced, Deadline deadline) {
        WeightedPosition start = start();
        long lastWork = shortlister.work() + mostWork;
        // The greedy search is quick and always runs to its end, so that there is an answer.
        search(Breadth.GREEDY).improve(start, forced, () -> false);
        for (Breadth breadth : List.of(Breadth.NARROW, Breadth.WIDE, Breadth.EXHAUSTIVE)) {
            WeightedSearch search = search(breadth);
            boolean optional = !breadth.equals(Breadth.NARROW);
            if (!search.improve(
                    start, forced, () -> deadline.hasPassed() || (optional && shortlister.work() > lastWork))) {
                return play(start, false);
            }
            judge = search;
        }
        return play(start, forced == null);
    }

    private WeightedPosition start() {
        return new WeightedPosition(new Position(workspace.candidates.all(), rowsLeft, HardModeConstraints.NONE), odds);
    }

    private WeightedSearch search(Breadth breadth) {
        return new WeightedSearch(workspace, odds, shortlister, lossCost, breadth);
    }

    private Play play(WeightedPosition plan, boolean proven) {
        double expected = (double) (plan.cost - (lossCost - 1) * plan.lost) / odds.total;
        int count = odds.words.size();
        String word = Objects.requireNonNull(plan.guess).word;
        BestGuess guess = new BestGuess(word, (int) Math.round(expected * count), count, proven, plan.lost == 0);
        return new Play(guess, expected, (double) (odds.total - plan.lost) / odds.total);
    }
}
