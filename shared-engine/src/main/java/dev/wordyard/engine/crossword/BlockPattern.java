package dev.wordyard.engine.crossword;

import dev.wordyard.engine.fill.FillGrid;
import dev.wordyard.engine.game.SeededRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Draws a square of blocks that looks the same upside down, is connected, reaches every edge and has no word of two
 * letters. It flips pairs of cells at random, and keeps a flip unless it adds to the pattern's faults.
 */
final class BlockPattern {
    /** A flip for the worse is kept once in so many, or the walk would stay in a dead end. */
    private static final int ODDS_OF_WORSE = 12;

    private final int size;
    private final int crossedPercent;
    private final int fewestBlocks;
    private final int mostBlocks;
    /** The open cells of each row, and then of each column. */
    private final int[] lanes;

    private BlockPattern(int size, int crossedPercent, int blocks) {
        this.size = size;
        this.crossedPercent = crossedPercent;
        this.fewestBlocks = blocks - 1;
        this.mostBlocks = blocks;
        this.lanes = new int[2 * size];
        Arrays.fill(lanes, (1 << size) - 1);
    }

    /**
     * A pattern of so many blocks or one fewer, if one turns up within so many flips.
     *
     * @param crossedPercent the least share of the open cells that are in two words. The pattern has little more
     */
    static Optional<FillGrid> draw(int size, int crossedPercent, int blocks, int flips, SeededRandom random) {
        BlockPattern pattern = new BlockPattern(size, crossedPercent, blocks);
        int faults = pattern.faults();
        for (int flip = 0; flip < flips; flip++) {
            if (faults == 0 && pattern.isConnected()) {
                return Optional.of(pattern.toGrid());
            }
            int cell = random.nextInt(size * size);
            pattern.flipPair(cell);
            int after = pattern.faults();
            if (after <= faults || (after <= faults + 4 && random.nextInt(ODDS_OF_WORSE) == 0)) {
                faults = after;
            } else {
                pattern.flipPair(cell);
            }
        }
        return Optional.empty();
    }

    private void flipPair(int cell) {
        int opposite = size * size - 1 - cell;
        flip(cell);
        if (opposite != cell) {
            flip(opposite);
        }
    }

    private void flip(int cell) {
        lanes[cell / size] ^= 1 << (cell % size);
        lanes[size + cell % size] ^= 1 << (cell / size);
    }

    private int faults() {
        int faults = 0;
        int open = 0;
        int uncrossed = 0;
        for (int lane : lanes) {
            int starts = lane & ~(lane << 1);
            faults += 2 * Integer.bitCount(starts & (lane >> 1) & ~(lane >> 2)) + (lane == 0 ? 2 : 0);
            uncrossed += Integer.bitCount(starts & ~(lane >> 1));
            open += Integer.bitCount(lane);
        }
        open /= 2;
        int blocks = size * size - open;
        int mostUncrossed = open * (100 - crossedPercent) / 100;
        return faults
                + Math.max(0, Math.max(uncrossed - mostUncrossed, mostUncrossed - 2 - uncrossed))
                + Math.max(0, Math.max(blocks - mostBlocks, fewestBlocks - blocks));
    }

    private boolean isConnected() {
        int[] reached = new int[size];
        reached[0] = Integer.lowestOneBit(lanes[0]);
        for (boolean grew = true; grew; ) {
            grew = false;
            for (int row = 0; row < size; row++) {
                int near = reached[row] | reached[row] << 1 | reached[row] >> 1;
                near |= (row > 0 ? reached[row - 1] : 0) | (row + 1 < size ? reached[row + 1] : 0);
                grew |= (near & lanes[row]) != reached[row];
                reached[row] = near & lanes[row];
            }
        }
        return Arrays.equals(reached, 0, size, lanes, 0, size);
    }

    private FillGrid toGrid() {
        List<String> rows = new ArrayList<>();
        for (int row = 0; row < size; row++) {
            StringBuilder cells = new StringBuilder();
            for (int col = 0; col < size; col++) {
                cells.append((lanes[row] >> col & 1) == 0 ? FillGrid.BLOCK : FillGrid.OPEN);
            }
            rows.add(cells.toString());
        }
        return new FillGrid(rows);
    }
}
