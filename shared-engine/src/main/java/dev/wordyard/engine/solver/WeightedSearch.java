package dev.wordyard.engine.solver;

import dev.wordyard.engine.solver.Shortlister.Option;
import dev.wordyard.engine.solver.Splitter.Split;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Branch and bound for the strategy of least {@linkplain WeightedPosition weighted cost}. As in {@link Search}, methods
 * that take a {@code limit} are exact below it.
 */
final class WeightedSearch {
    /** About 50 MB. A full memo starts afresh. */
    private static final int MEMO_CAPACITY = 250_000;
    /** A position with less than one part in so many of all the weight is played greedily, short of a proof. */
    private static final int NEGLIGIBLE_SHARE = 300;

    private static final Comparator<WeightedPosition> HEAVIEST_FIRST =
            Comparator.comparingLong(position -> -position.weight);

    private final Workspace workspace;
    private final Odds odds;
    private final Shortlister shortlister;
    private final long lossCost;
    private final Breadth breadth;
    private final Map<Position, WeightedPosition> known = new HashMap<>();
    private BooleanSupplier mustStop = () -> false;

    WeightedSearch(Workspace workspace, Odds odds, Shortlister shortlister, long lossCost, Breadth breadth) {
        this.workspace = workspace;
        this.odds = odds;
        this.shortlister = shortlister;
        this.lossCost = lossCost;
        this.breadth = breadth;
    }

    /**
     * Offers the position every better strategy that it finds, and tells whether it finished before it had to stop.
     *
     * @param forced the only first guess to consider, or null for any
     */
    boolean improve(WeightedPosition start, @Nullable Spelling forced, BooleanSupplier stop) {
        mustStop = stop;
        try {
            if (forced == null) {
                improveFreely(start);
            } else {
                tryGuess(start, forced, start.cost);
            }
            return true;
        } catch (OutOfTime stopped) {
            return false;
        }
    }

    private void improveFreely(WeightedPosition start) {
        // A search that is not exhaustive leaves a floor that is too high.
        start.floor = 0;
        settleIfPlain(start);
        if (!start.isSettled() && start.guess != null) {
            tryGuess(start, start.guess, start.cost);
        }
        tryCheapest(start, breadth.firstGuesses(), breadth.firstReach(), WeightedPosition.UNKNOWN);
    }

    /** With one row, or at most two words, nothing beats guessing the heaviest. */
    private void settleIfPlain(WeightedPosition position) {
        int rows = position.state.rowsLeft;
        Spelling heaviest = workspace.candidates.spelling(position.state.words[0]);
        if (rows <= 1) {
            long lost = position.weight - rows * position.heaviest;
            position.offer(heaviest, rows * position.weight + lossCost * lost, lost);
            position.raiseFloor(position.cost);
        } else if (position.state.size() <= 2) {
            position.offer(heaviest, position.perfectCost(), 0);
            position.raiseFloor(position.cost);
        }
    }

    /** Raises the floor to that of the guess of least waste, or at least to the limit. */
    private void survey(WeightedPosition position, long limit) {
        if (position.promising == null && position.floor < Math.min(limit, position.cost)) {
            checkTime();
            List<Option> best = shortlister.cheapest(
                    position, 1, limit, breadthFor(position).reach());
            position.raiseFloor(best.isEmpty() ? limit : best.get(0).floor());
            position.promising = best.isEmpty() ? null : best.get(0).guess();
        }
    }

    /** Raises the floor of a surveyed position to its cost, or at least to the limit. */
    private void solve(WeightedPosition position, long limit) {
        survey(position, limit);
        if (position.promising != null && position.floor < Math.min(limit, position.cost)) {
            tryGuess(position, position.promising, Math.min(limit, position.cost));
            Breadth here = breadthFor(position);
            if (here.laterGuesses() > 1) {
                tryCheapest(position, here.laterGuesses(), here.reach(), limit);
            }
            position.raiseFloor(limit);
        }
    }

    private Breadth breadthFor(WeightedPosition position) {
        boolean negligible = position.weight * NEGLIGIBLE_SHARE < odds.total;
        return negligible && !breadth.equals(Breadth.EXHAUSTIVE) ? Breadth.GREEDY : breadth;
    }

    private void tryCheapest(WeightedPosition position, int most, int reach, long limit) {
        if (position.floor >= Math.min(limit, position.cost)) {
            return;
        }
        checkTime();
        for (Option option : shortlister.cheapest(position, most, Math.min(limit, position.cost), reach)) {
            long toBeat = Math.min(limit, position.cost);
            if (Math.max(option.floor(), position.floor) >= toBeat) {
                break;
            }
            tryGuess(position, option.guess(), toBeat);
        }
    }

    /** Offers the position the best strategy that opens with the guess, if that costs less than the limit. */
    private void tryGuess(WeightedPosition position, Spelling guess, long limit) {
        checkTime();
        Split split = workspace.splitter.split(position.state.words, guess);
        shortlister.charge(position.state.size());
        List<WeightedPosition> parts = new ArrayList<>();
        long singles = position.weight - shortlister.weightAsAnswer(position, guess);
        long cost = position.weight;
        for (int[] words : split.parts()) {
            WeightedPosition part = after(position.state, guess, words);
            parts.add(part);
            singles -= part.weight;
            cost += part.floor;
        }
        long lost = position.state.rowsLeft > 1 ? 0 : singles;
        cost += singles - lost + lossCost * lost;
        // The cheap step refutes most guesses, so every part gets it before any part gets the dear one.
        parts.sort(HEAVIEST_FIRST);
        for (int index = 0; index < parts.size() && cost < limit; index++) {
            WeightedPosition part = parts.get(index);
            long others = cost - part.floor;
            survey(part, limit - others);
            cost = others + part.floor;
        }
        for (int index = 0; index < parts.size() && cost < limit; index++) {
            WeightedPosition part = parts.get(index);
            long others = cost - part.floor;
            solve(part, limit - others);
            cost = others + part.floor;
            lost += part.lost;
        }
        if (cost < limit) {
            position.offer(guess, cost, lost);
        }
    }

    private WeightedPosition after(Position state, Spelling guess, int[] words) {
        Position next = new Position(words, state.rowsLeft - 1, workspace.hintsAfter(state, guess, words[0]));
        WeightedPosition part = new WeightedPosition(next, odds);
        settleIfPlain(part);
        if (part.isSettled()) {
            return part;
        }
        if (known.size() == MEMO_CAPACITY) {
            known.clear();
        }
        WeightedPosition earlier = known.putIfAbsent(next, part);
        return earlier == null ? part : earlier;
    }

    private void checkTime() {
        if (mustStop.getAsBoolean()) {
            throw new OutOfTime();
        }
    }
}
