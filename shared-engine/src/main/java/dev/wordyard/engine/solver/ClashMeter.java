package dev.wordyard.engine.solver;

/** Weighs the words that earn the same colours from a guess as a heavier word does. It holds one set at a time. */
final class ClashMeter {
    /** The lighter words of a larger set are left out, which can only lower a result. */
    private static final int MOST_WORDS = 2048;

    private static final int LANES = Long.SIZE / Character.SIZE;
    private static final int LANE_MASK = Patterns.LIMIT - 1;
    /** What it takes to start on a guess, in units of {@link #work}. */
    private static final int WORK_OF_GUESS = 2;

    private final Candidates candidates;
    private final Odds odds;
    /** For each group, its pattern against every word, four to a long as in {@link PartCounter}. */
    private final long[][] columns = new long[Spelling.GROUPS][];

    private final int[] setOfColumn = new int[Spelling.GROUPS];
    private final long[][] columnsOfGuess = new long[Spelling.MOST_PLACES][];
    private final int[] lastSeenInRound = new int[Patterns.LIMIT];
    private final int[] weights;

    private int[] words = {};
    private int count;
    private int set;
    private int round;
    private long work;

    ClashMeter(Candidates candidates, Odds odds) {
        this.candidates = candidates;
        this.odds = odds;
        this.weights = new int[Math.min(candidates.count(), MOST_WORDS) + LANES];
    }

    /** Takes a new set, and gives the clashes of a guess that tells nothing about it. */
    long load(int[] ascending) {
        words = ascending;
        count = Math.min(words.length, MOST_WORDS);
        set++;
        long total = 0;
        for (int index = 0; index < count + LANES; index++) {
            weights[index] = index < count ? odds.weights[words[index]] : 0;
            total += weights[index];
        }
        return total - weights[0];
    }

    /** The weight of the clashing words, summed no further than {@code enough}. */
    long clashes(Spelling guess, long enough) {
        int groups = guess.groups.length;
        for (int index = 0; index < groups; index++) {
            columnsOfGuess[index] = column(guess.groups[index]);
        }
        round++;
        long clashes = 0;
        int word = 0;
        for (; word < count && clashes < enough; word += LANES) {
            long four = 0;
            for (int index = 0; index < groups; index++) {
                four += columnsOfGuess[index][word / LANES];
            }
            clashes += mark(four, word) + mark(four >>> 16, word + 1);
            clashes += mark(four >>> 32, word + 2) + mark(four >>> 48, word + 3);
        }
        work += WORK_OF_GUESS + word / LANES;
        return clashes;
    }

    /** The work done so far, in units of four words against one guess. */
    long work() {
        return work;
    }

    /** The word's weight if the pattern in the lowest lane was already seen this round, else 0, without a branch. */
    private int mark(long lanes, int word) {
        int pattern = (int) lanes & LANE_MASK;
        int isNew = (lastSeenInRound[pattern] - round) >> 31;
        lastSeenInRound[pattern] = round;
        return weights[word] & ~isNew;
    }

    private long[] column(int group) {
        if (setOfColumn[group] != set) {
            fill(group);
        }
        return columns[group];
    }

    private void fill(int group) {
        if (columns[group] == null) {
            columns[group] = new long[weights.length / LANES];
        }
        for (int first = 0; first < count; first += LANES) {
            long four = 0;
            for (int word = Math.min(first + LANES, count) - 1; word >= first; word--) {
                four = (four << Character.SIZE) | candidates.pattern(group, words[word]);
            }
            columns[group][first / LANES] = four;
        }
        setOfColumn[group] = set;
        work += 1 + count / LANES;
    }
}
