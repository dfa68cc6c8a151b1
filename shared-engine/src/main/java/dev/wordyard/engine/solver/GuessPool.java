package dev.wordyard.engine.solver;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The guesses of one search, ranked by <em>score</em>: the parts into which a guess splits all the candidates, plus one
 * if it could win at once. No guess has a higher score on a subset than on the whole, so a search for a strong guess
 * can stop early in the ranking.
 */
final class GuessPool {
    /** The most patterns that ranking may work out, about a third of a second's worth. */
    private static final int RANKING_PATTERNS = 250_000_000;
    /** The same once the deadline has passed, when only a greedy search will follow. */
    private static final int HURRIED_RANKING_PATTERNS = 5_000_000;

    private final Spelling[] ranked;
    private final int[] rankOfCandidate;
    private final int[] scoreCeilingOfBlock;
    private final long[][] holdersOfGroup = new long[Spelling.GROUPS][];

    GuessPool(Candidates candidates, List<Spelling> allowed, boolean hardMode, Deadline deadline) {
        List<Spelling> guesses = RedundantGuesses.worthwhile(candidates, allowed, hardMode);
        int mostPatterns = deadline.hasPassed() ? HURRIED_RANKING_PATTERNS : RANKING_PATTERNS;
        int[] scores = scoreCeilings(candidates, guesses, mostPatterns);
        int[] ranks = rankDescending(scores);
        ranked = new Spelling[guesses.size()];
        rankOfCandidate = Arrays.copyOf(ranks, candidates.count());
        scoreCeilingOfBlock = new int[Bits.blocksFor(ranked.length)];
        for (int guess = 0; guess < ranks.length; guess++) {
            place(guesses.get(guess), ranks[guess], scores[guess]);
        }
    }

    /** Exact scores, unless only a sample of the many candidates can be split: the rest then count as parts. */
    private static int[] scoreCeilings(Candidates candidates, List<Spelling> guesses, int mostPatterns) {
        int count = candidates.count();
        int sampled = Math.min(count, mostPatterns / guesses.size());
        int[] sample = IntStream.range(0, sampled)
                .map(index -> (int) ((long) index * count / sampled))
                .toArray();
        PartCounter counter = new PartCounter(candidates, sample);
        int[] scores = new int[guesses.size()];
        for (int guess = 0; guess < scores.length; guess++) {
            scores[guess] = counter.parts(guesses.get(guess)) + (count - sampled) + (guess < count ? 1 : 0);
        }
        return scores;
    }

    /** A stable counting sort. */
    private static int[] rankDescending(int[] scores) {
        int[] nextRank = new int[Arrays.stream(scores).max().orElseThrow() + 1];
        for (int score : scores) {
            nextRank[score - 1]++;
        }
        for (int score = nextRank.length - 2; score >= 0; score--) {
            nextRank[score] += nextRank[score + 1];
        }
        int[] ranks = new int[scores.length];
        for (int guess = 0; guess < scores.length; guess++) {
            ranks[guess] = nextRank[scores[guess]]++;
        }
        return ranks;
    }

    private void place(Spelling guess, int rank, int score) {
        ranked[rank] = guess;
        if (rank % Long.SIZE == 0) {
            scoreCeilingOfBlock[rank / Long.SIZE] = score;
        }
        for (int group : guess.groups) {
            if (holdersOfGroup[group] == null) {
                holdersOfGroup[group] = new long[blocks()];
            }
            Bits.add(holdersOfGroup[group], rank);
        }
    }

    int blocks() {
        return scoreCeilingOfBlock.length;
    }

    Spelling guess(int rank) {
        return ranked[rank];
    }

    int rankOfCandidate(int word) {
        return rankOfCandidate[word];
    }

    /** The highest score that any guess in this block or a later one can have, on any set of candidates. */
    int scoreCeiling(int block) {
        return scoreCeilingOfBlock[block];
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
