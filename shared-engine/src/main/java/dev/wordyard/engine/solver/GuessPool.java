package dev.wordyard.engine.solver;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The guesses of one search, ranked by <em>merit</em>: the parts into which a guess splits all the candidates, plus one
 * if it could win at once. No guess has more merit on a subset than on the whole, so a search for a strong guess can
 * stop early in the ranking.
 */
final class GuessPool {
    /** The most patterns that ranking may work out, about a third of a second's worth. */
    private static final int RANKING_PATTERNS = 250_000_000;
    /** The same once the deadline has passed, when only a greedy search will follow. */
    private static final int HURRIED_RANKING_PATTERNS = 5_000_000;

    private final Spelling[] ranked;
    private final int[] rankOfCandidate;
    private final int[] meritCeilingOfBlock;
    private final long[][] holdersOfGroup = new long[Spelling.GROUPS][];

    GuessPool(Candidates candidates, List<Spelling> allowed, boolean hardMode, Deadline deadline) {
        List<Spelling> guesses = Redundancy.worthwhile(candidates, allowed, hardMode);
        int mostPatterns = deadline.hasPassed() ? HURRIED_RANKING_PATTERNS : RANKING_PATTERNS;
        int[] merits = meritCeilings(candidates, guesses, mostPatterns);
        int[] ranks = rankDescending(merits);
        ranked = new Spelling[guesses.size()];
        rankOfCandidate = Arrays.copyOf(ranks, candidates.count());
        meritCeilingOfBlock = new int[Bits.blocksFor(ranked.length)];
        for (int guess = 0; guess < ranks.length; guess++) {
            place(guesses.get(guess), ranks[guess], merits[guess]);
        }
    }

    /** Exact merits, unless there are so many candidates that only a sample can be split: the rest then count as parts. */
    private static int[] meritCeilings(Candidates candidates, List<Spelling> guesses, int mostPatterns) {
        int count = candidates.count();
        int sampled = Math.min(count, mostPatterns / guesses.size());
        int[] sample = IntStream.range(0, sampled)
                .map(index -> (int) ((long) index * count / sampled))
                .toArray();
        PartCounter counter = new PartCounter(candidates, sample);
        int[] merits = new int[guesses.size()];
        for (int guess = 0; guess < merits.length; guess++) {
            merits[guess] = counter.parts(guesses.get(guess)) + (count - sampled) + (guess < count ? 1 : 0);
        }
        return merits;
    }

    /** A stable counting sort. */
    private static int[] rankDescending(int[] merits) {
        int[] nextRank = new int[Arrays.stream(merits).max().orElseThrow() + 1];
        for (int merit : merits) {
            nextRank[merit - 1]++;
        }
        for (int merit = nextRank.length - 2; merit >= 0; merit--) {
            nextRank[merit] += nextRank[merit + 1];
        }
        int[] ranks = new int[merits.length];
        for (int guess = 0; guess < merits.length; guess++) {
            ranks[guess] = nextRank[merits[guess]]++;
        }
        return ranks;
    }

    private void place(Spelling guess, int rank, int merit) {
        ranked[rank] = guess;
        if (rank % Long.SIZE == 0) {
            meritCeilingOfBlock[rank / Long.SIZE] = merit;
        }
        for (int group : guess.groups) {
            if (holdersOfGroup[group] == null) {
                holdersOfGroup[group] = new long[blocks()];
            }
            Bits.add(holdersOfGroup[group], rank);
        }
    }

    int blocks() {
        return meritCeilingOfBlock.length;
    }

    Spelling guess(int rank) {
        return ranked[rank];
    }

    int rankOfCandidate(int word) {
        return rankOfCandidate[word];
    }

    /** The most merit that any guess in this block or a later one can have, on any set of candidates. */
    int meritCeiling(int block) {
        return meritCeilingOfBlock[block];
    }

    /** A new set of all the guesses. */
    long[] all() {
        long[] all = new long[blocks()];
        Arrays.fill(all, -1L);
        all[all.length - 1] >>>= all.length * Long.SIZE - ranked.length;
        return all;
    }

    /** A new set of the guesses that hold the letter, in a set of places that passes the test. */
    long[] holding(int letter, IntPredicate placesTest) {
        long[] found = new long[blocks()];
        for (int places = 1; places < Spelling.PLACE_SETS; places++) {
            long[] holders = holdersOfGroup[Spelling.group(letter, places)];
            if (holders != null && placesTest.test(places)) {
                Bits.addAll(found, holders);
            }
        }
        return found;
    }
}
