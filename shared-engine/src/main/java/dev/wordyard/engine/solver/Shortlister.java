package dev.wordyard.engine.solver;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/**
 * Finds the guesses of a weighted position that could cost the least.
 *
 * <p>A word that clashes with a heavier one needs at least one guess more, and with two rows left it is lost. A guess's
 * <em>waste</em> is the cost of its clashes, plus the weight by which it falls short of the heaviest word as an answer.
 * Playing it costs at least the position's perfect cost plus its waste.
 */
final class Shortlister {
    /** A guess, and the least that it can cost. */
    record Option(Spelling guess, long floor, int order) {}

    private static final Comparator<Option> CHEAPEST_FIRST =
            Comparator.comparingLong(Option::floor).thenComparingInt(Option::order);

    private final Workspace workspace;
    private final Odds odds;
    private final long lossCost;
    private final ClashMeter meter;
    private long otherWork;

    Shortlister(Workspace workspace, Odds odds, long lossCost) {
        this.workspace = workspace;
        this.odds = odds;
        this.lossCost = lossCost;
        this.meter = new ClashMeter(workspace.candidates, odds);
    }

    /** A measure of the time that all searches have spent, the same on every machine. */
    long work() {
        return meter.work() + otherWork;
    }

    /** Counts the work of splitting so many words and recalling their parts. */
    void charge(int words) {
        otherWork += 3L * words;
    }

    /** The cheapest guesses below the limit, among so many of the position's own words and so many of the pool. */
    List<Option> cheapest(WeightedPosition position, int most, long limit, int reach) {
        Shortlist list = new Shortlist(position, most, limit);
        long[] others = workspace.hints.allowedIn(position.state);
        int[] words = position.state.words;
        for (int index = 0; index < Math.min(words.length, reach); index++) {
            list.consider(workspace.candidates.spelling(words[index]), odds.weights[words[index]]);
            Bits.remove(others, workspace.pool.rankOfCandidate(words[index]));
        }
        int examined = 0;
        for (int block = 0; block < others.length && examined < reach && list.hasRoomFor(0); block++) {
            for (long rest = others[block]; rest != 0; rest &= rest - 1) {
                list.consider(workspace.pool.guess(Bits.lowest(block, rest)), 0);
            }
            examined += Long.bitCount(others[block]);
        }
        return list.sorted();
    }

    /** The same among these guesses, which need not be in the pool. */
    List<Option> cheapestOf(List<Spelling> guesses, WeightedPosition position, int most) {
        Shortlist list = new Shortlist(position, most, WeightedPosition.UNKNOWN);
        for (Spelling guess : guesses) {
            list.consider(guess, weightAsAnswer(position, guess));
        }
        return list.sorted();
    }

    /** 0 for a guess that cannot win. */
    int weightAsAnswer(WeightedPosition position, Spelling guess) {
        int word = odds.indexOf(guess.word);
        return word >= 0 && Arrays.binarySearch(position.state.words, word) >= 0 ? odds.weights[word] : 0;
    }

    private final class Shortlist {
        private final PriorityQueue<Option> dearestFirst = new PriorityQueue<>(CHEAPEST_FIRST.reversed());
        private final long floorWithoutWin;
        private final long clashCost;
        private final long uselessClashes;
        private final int most;
        private long limit;
        private int added;

        Shortlist(WeightedPosition position, int most, long limit) {
            this.floorWithoutWin = 2 * position.weight;
            this.clashCost = position.state.rowsLeft <= 2 ? lossCost : 1;
            this.uselessClashes = meter.load(position.state.words);
            this.most = most;
            this.limit = limit;
        }

        boolean hasRoomFor(int weightAsAnswer) {
            return floorWithoutWin - weightAsAnswer < limit;
        }

        void consider(Spelling guess, int weightAsAnswer) {
            if (!hasRoomFor(weightAsAnswer)) {
                return;
            }
            long base = floorWithoutWin - weightAsAnswer;
            long tooMany = clashCost == 1 ? limit - base : (limit - base + clashCost - 1) / clashCost;
            if (weightAsAnswer == 0) {
                tooMany = Math.min(tooMany, uselessClashes);
            }
            long clashes = meter.clashes(guess, tooMany);
            if (clashes < tooMany) {
                dearestFirst.add(new Option(guess, base + clashCost * clashes, added++));
                if (dearestFirst.size() > most) {
                    dearestFirst.remove();
                }
                if (dearestFirst.size() == most) {
                    limit = dearestFirst.element().floor();
                }
            }
        }

        List<Option> sorted() {
            return dearestFirst.stream().sorted(CHEAPEST_FIRST).toList();
        }
    }
}
