package dev.wordyard.engine.solver;

import java.util.Arrays;

/**
 * Hands out the guesses of one position, the most promising first, and examines no more of the pool than it must.
 *
 * <p>A guess's <em>waste</em> is the number of words that earn the same colours as an earlier word, plus one if the
 * guess cannot win. Playing it costs at least the position's perfect cost plus its waste.
 */
final class GuessQueue {
    /** The best guesses overall usually hold a good one, which then rules out most of the pool unseen. */
    private static final int FIRST_BLOCKS = 8;
    /** Comparing pairs is quadratic, so beyond this many words it is cheaper to split them guess by guess. */
    private static final int MOST_WORDS_BY_PAIRS = 96;

    private final Workspace workspace;
    private final Position position;
    private final int reach;
    private final BitSlicedCounters waste;
    private final long[] untried;
    /** The untried guesses that share the least waste among those examined. */
    private final long[] batch;

    private int batchWaste = Position.IMPOSSIBLE;
    private int batchBlock;
    private int examinedBlocks;

    /** Looks no further than {@code reach} blocks into the pool, unless they hold no useful guess. */
    GuessQueue(Workspace workspace, Position position, int reach) {
        this.workspace = workspace;
        this.position = position;
        this.reach = reach;
        this.waste = new BitSlicedCounters(position.size(), workspace.pool.blocks());
        this.untried = workspace.hints.allowedIn(position);
        this.batch = new long[untried.length];
    }

    /** The least that any untried guess can cost. When that is below the limit, {@link #next} has such a guess. */
    int floor(int limit) {
        int wasteLimit = Math.min(limit - position.perfectCost(), uselessWaste());
        while (unseenWaste() < Math.min(batchWaste, wasteLimit) && !batchMayReachFloor()) {
            examineUpTo(examinedBlocks == 0 ? FIRST_BLOCKS : blocksThatCouldBeat(Math.min(batchWaste, wasteLimit)));
            formBatch();
        }
        int least = Math.min(batchWaste, unseenWaste());
        return least >= uselessWaste() ? Position.IMPOSSIBLE : Math.max(position.perfectCost() + least, position.floor);
    }

    /** If so, looking for a guess of less waste cannot raise the floor. */
    private boolean batchMayReachFloor() {
        return batchWaste < uselessWaste() && position.perfectCost() + batchWaste <= position.floor;
    }

    Spelling next() {
        int rank = Bits.lowest(batchBlock, batch[batchBlock]);
        Bits.remove(batch, rank);
        Bits.remove(untried, rank);
        if (!findBatchBlock()) {
            formBatch();
        }
        return workspace.pool.guess(rank);
    }

    /**
     * Drops every guess that cannot win and leaves each of these parts whole. None of them can do better than the guess
     * that made the parts.
     */
    void dropCoarser(int[][] parts) {
        long[] kept = new long[untried.length];
        markWinners(kept);
        for (int[] part : parts) {
            workspace.separators.addSplitters(part, kept);
        }
        Bits.retainAll(untried, kept);
        Bits.retainAll(batch, kept);
        if (!findBatchBlock()) {
            formBatch();
        }
    }

    /** A guess must tell something, and with two rows left it must tell everything. */
    private int uselessWaste() {
        return position.rowsLeft == 2 ? 2 : position.size();
    }

    /** The least waste that a guess not yet examined can have. */
    private int unseenWaste() {
        boolean farEnough = examinedBlocks >= reach && batchWaste < uselessWaste();
        return examinedBlocks == untried.length || farEnough ? Position.IMPOSSIBLE : leastWasteFrom(examinedBlocks);
    }

    private int leastWasteFrom(int block) {
        return position.size() + 1 - workspace.pool.scoreCeiling(block);
    }

    private int blocksThatCouldBeat(int waste) {
        int end = examinedBlocks < reach ? Math.min(reach, untried.length) : untried.length;
        int blocks = examinedBlocks + 1;
        while (blocks < end && leastWasteFrom(blocks) < waste) {
            blocks++;
        }
        return blocks;
    }

    private void examineUpTo(int blocks) {
        int end = Math.min(blocks, untried.length);
        if (position.size() <= MOST_WORDS_BY_PAIRS) {
            examineByPairs(examinedBlocks, end);
        } else {
            examineOneByOne(examinedBlocks, end);
        }
        examinedBlocks = end;
    }

    private void examineByPairs(int from, int to) {
        long[] spared = batch;
        markWinners(spared);
        waste.countAbsent(spared, from, to, 1);
        for (int index = 1; index < position.size(); index++) {
            workspace.separators.fromAllEarlier(position.words, index, spared, from, to);
            waste.countAbsent(spared, from, to, index + 1);
        }
    }

    private void examineOneByOne(int from, int to) {
        long[] winners = batch;
        markWinners(winners);
        PartCounter counter = new PartCounter(workspace.candidates, position.words);
        for (int block = from; block < to; block++) {
            for (long rest = untried[block]; rest != 0; rest &= rest - 1) {
                int rank = Bits.lowest(block, rest);
                int clashes = position.size() - counter.parts(workspace.pool.guess(rank));
                waste.set(rank, (winners[block] & Long.lowestOneBit(rest)) == 0 ? clashes + 1 : clashes);
            }
        }
    }

    private void markWinners(long[] set) {
        Arrays.fill(set, 0);
        for (int word : position.words) {
            Bits.add(set, workspace.pool.rankOfCandidate(word));
        }
    }

    private void formBatch() {
        System.arraycopy(untried, 0, batch, 0, examinedBlocks);
        int lowest = waste.keepLowest(batch, examinedBlocks);
        batchBlock = 0;
        batchWaste = findBatchBlock() ? lowest : Position.IMPOSSIBLE;
    }

    private boolean findBatchBlock() {
        while (batchBlock < examinedBlocks && batch[batchBlock] == 0) {
            batchBlock++;
        }
        return batchBlock < examinedBlocks;
    }
}
