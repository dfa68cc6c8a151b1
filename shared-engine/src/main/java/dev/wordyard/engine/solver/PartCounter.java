package dev.wordyard.engine.solver;

/** Counts the parts into which guesses split one set of words, in time linear in the set's size. */
final class PartCounter {
    private static final int LANES = Long.SIZE / Character.SIZE;
    private static final int LANE_MASK = Patterns.LIMIT - 1;

    private final Candidates candidates;
    private final int[] words;
    /** For each group met so far, its pattern against every word, four to a long so that one addition does four. */
    private final long[][] columns = new long[Spelling.GROUPS][];

    private final long[] patterns;
    private final int[] lastSeenInRound = new int[Patterns.LIMIT];
    private int round;

    PartCounter(Candidates candidates, int[] words) {
        this.candidates = candidates;
        this.words = words;
        this.patterns = new long[(words.length + LANES - 1) / LANES];
    }

    /** How many different patterns the guess can earn. */
    int parts(Spelling guess) {
        int[] groups = guess.groups;
        System.arraycopy(column(groups[0]), 0, patterns, 0, patterns.length);
        for (int index = 1; index < groups.length; index++) {
            add(column(groups[index]));
        }
        round++;
        int parts = 0;
        for (long four : patterns) {
            parts += mark(four) + mark(four >>> 16) + mark(four >>> 32) + mark(four >>> 48);
        }
        return parts;
    }

    private void add(long[] column) {
        for (int index = 0; index < patterns.length; index++) {
            patterns[index] += column[index];
        }
    }

    /** 1 when the pattern in the lowest lane is new this round, else 0. A branch here would be unpredictable. */
    private int mark(long lanes) {
        int pattern = (int) lanes & LANE_MASK;
        int isNew = (lastSeenInRound[pattern] - round) >>> 31;
        lastSeenInRound[pattern] = round;
        return isNew;
    }

    private long[] column(int group) {
        long[] column = columns[group];
        if (column == null) {
            column = new long[patterns.length];
            for (int lane = 0; lane < patterns.length * LANES; lane++) {
                // Spare lanes repeat the last word, which adds no part.
                long pattern = candidates.pattern(group, words[Math.min(lane, words.length - 1)]);
                column[lane / LANES] |= pattern << (lane % LANES * Character.SIZE);
            }
            columns[group] = column;
        }
        return column;
    }
}
