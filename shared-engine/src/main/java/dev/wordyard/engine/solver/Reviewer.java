package dev.wordyard.engine.solver;

import dev.wordyard.engine.solver.Replay.Choice;
import dev.wordyard.engine.solver.Review.Verdict;
import dev.wordyard.engine.wordle.HardMode;
import dev.wordyard.engine.wordle.Row;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Compares each turn of one game with the best play. */
final class Reviewer {
    private static final int TOP_MARK = 99;
    /** What it costs, in expected guesses, to give up a certain win among equally likely words. */
    private static final double RISK_PENALTY = 0.25;

    private final Adviser adviser;
    private final List<Row> rows;

    Reviewer(Adviser adviser, List<Row> rows) {
        this.adviser = adviser;
        this.rows = rows;
    }

    Replay review(Deadline deadline) {
        Matches atEnd = adviser.fitting(rows);
        if (!atEnd.conflictingRows().isEmpty()) {
            return new Replay(new Review.Contradictory(atEnd.conflictingRows()), List.of());
        }
        if (atEnd.words().isEmpty()) {
            return new Replay(new Review.NoWordFits(), List.of());
        }
        List<Verdict> turns = new ArrayList<>();
        List<Choice> choices = new ArrayList<>();
        Odds after = adviser.odds(atEnd);
        // Last turn first: late turns are quick, and the time that they leave goes to the early ones.
        for (int turn = rows.size() - 1; turn >= 0; turn--) {
            Odds before = adviser.odds(adviser.fitting(rows.subList(0, turn)));
            Choice choice = compare(turn, before, deadline.share(1.0 / (turn + 1)));
            choices.add(0, choice);
            turns.add(0, verdict(turn, choice, before, after));
            after = before;
        }
        return new Replay(new Review.Judged(List.copyOf(turns)), List.copyOf(choices));
    }

    private Choice compare(int turn, Odds odds, Deadline deadline) {
        String guess = rows.get(turn).guess();
        List<Row> earlier = rows.subList(0, turn);
        Strategist strategist = adviser.strategist(earlier, odds, WeightedPlanner.USUAL_WORK, deadline);
        Optional<Play> stored = turn == 0 ? adviser.storedOpener() : Optional.empty();
        Deadline half = deadline.share(0.5);
        Play best = stored.orElseGet(() -> adviser.best(strategist, half));
        Play played = guess.equals(best.word()) ? best : strategist.bestOpeningWith(guess, deadline);
        boolean legal = adviser.bank().allows(guess) && (!adviser.hardMode() || HardMode.allows(earlier, guess));
        // A search that ran out of time can be outdone by the player.
        return new Choice(legal && outdoes(played, best, odds) ? played : best, played);
    }

    private Verdict verdict(int turn, Choice choice, Odds before, Odds after) {
        Row row = rows.get(turn);
        return new Verdict(
                row,
                before.words.size(),
                after.words.size(),
                choice.best().guess(),
                choice.played().guess(),
                skill(choice.played(), choice.best(), before, turn == Solver.ROWS - 1),
                luck(row, before, after));
    }

    private static boolean outdoes(Play played, Play best, Odds odds) {
        if (!odds.isEven()) {
            return !best.guess().proven() && played.cost() < best.cost();
        }
        if (played.guess().guaranteed() != best.guess().guaranteed()) {
            return played.guess().guaranteed();
        }
        return played.winChance() == best.winChance()
                ? played.guess().totalGuesses() < best.guess().totalGuesses()
                : played.winChance() > best.winChance();
    }

    /** Top marks for the best play only, down to none for a whole guess wasted or for no chance of winning. */
    private static int skill(Play played, Play best, Odds odds, boolean lastRow) {
        double shareOfChance = Math.min(1, played.winChance() / best.winChance());
        if (lastRow) {
            return (int) (TOP_MARK * shareOfChance);
        }
        if (odds.isEven() && best.guess().guaranteed()) {
            int extra = Math.max(0, played.guess().totalGuesses() - best.guess().totalGuesses());
            double loss = extra / (double) odds.words.size() + (played.guess().guaranteed() ? 0 : RISK_PENALTY);
            return (int) Math.max(0, TOP_MARK * (1 - loss));
        }
        double extraGuesses = Math.max(0, played.expectedGuesses() - best.expectedGuesses());
        return (int) Math.max(0, TOP_MARK * (1 - extraGuesses) * shareOfChance);
    }

    /** Answers that would have left as much weight count half, so a turn that chance had no part in scores 50. */
    private static int luck(Row row, Odds before, Odds after) {
        Map<Row, Long> parts = new HashMap<>();
        for (int word = 0; word < before.words.size(); word++) {
            parts.merge(Row.of(row.guess(), before.words.get(word)), (long) before.weights[word], Long::sum);
        }
        long left = stillToFind(row, after.total);
        double worse = 0;
        for (Map.Entry<Row, Long> part : parts.entrySet()) {
            int comparison = Long.signum(stillToFind(part.getKey(), part.getValue()) - left);
            worse += part.getValue() * (comparison + 1) / 2.0;
        }
        return (int) Math.round(TOP_MARK * worse / before.total);
    }

    private static long stillToFind(Row row, long weight) {
        return row.isWin() ? 0 : weight;
    }
}
