package dev.wordyard.engine.crossword;

import dev.wordyard.engine.fill.FillGrid;
import dev.wordyard.engine.fill.FillWords;
import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.engine.grid.Glyphs;
import dev.wordyard.engine.words.Word;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The words of a clue bank on a canvas. They take turns in the canvas's places that come after the list's own words. */
final class BankWords {
    private static final int SHORTEST = 3;
    private static final int LONGEST = 9;
    private static final int BITS_PER_GLYPH = 7;
    private static final int STEPS_PER_LANE = 40;
    private static final int STEPS_PER_SPOT = 5;

    private record Choice(int word, Spot spot, double gain) {}

    private final Canvas canvas;
    private final int ownCount;
    private final FillWords words;
    private final float[] weights;
    /** The bank's letters in order. A letter's glyph on the canvas is its place here, plus one. */
    private final int[] alphabet;
    /** For each place on the canvas, the bank's word that it last held. */
    private final int[] wordAt;

    private final boolean[] takenFamilies;
    private final Map<Long, int[]> matches = new HashMap<>();
    private final int size;
    private final StepCounter counter;
    private final SeededRandom random;

    BankWords(Canvas canvas, List<Word> own, ClueBank bank, int size, StepCounter counter, SeededRandom random) {
        this.canvas = canvas;
        this.ownCount = own.size();
        this.words = bank.words();
        this.weights = bank.weights();
        this.alphabet = words.alphabet();
        this.wordAt = new int[canvas.wordCount()];
        this.takenFamilies = new boolean[words.size()];
        this.size = size;
        this.counter = counter;
        this.random = random;
        bank.familiesOf(own).forEach(family -> takenFamilies[family] = true);
    }

    /** A canvas for a list's words and so many of the bank's, on which the bank's letters have the lowest glyphs. */
    static Canvas canvasFor(List<Word> own, ClueBank bank, int room) {
        int[] alphabet = bank.words().alphabet();
        List<Word> numbered = new ArrayList<>(List.of(Word.of(new String(alphabet, 0, alphabet.length))));
        numbered.addAll(own);
        int[][] glyphs = Glyphs.number(numbered);
        int[][] spellings = Arrays.copyOfRange(glyphs, 1, glyphs.length + room);
        Arrays.fill(spellings, own.size(), spellings.length, glyphs[0]);
        return new Canvas(spellings);
    }

    int[] snapshot() {
        return wordAt.clone();
    }

    /** Goes back to a layout of the canvas, and to the words that its places then held. */
    void restore(List<Spot> spots, int[] held) {
        for (int place = ownCount; place < held.length; place++) {
            if (held[place] != wordAt[place]) {
                if (canvas.holds(place)) {
                    canvas.remove(place);
                }
                assign(place, held[place]);
            }
        }
        canvas.restore(spots);
    }

    int wordAt(int place) {
        return wordAt[place];
    }

    /**
     * Adds the word that gains the most, if that is more than the least.
     *
     * @param noise the most that chance adds to a gain
     * @return its place on the canvas, or {@link Canvas#NOBODY}
     */
    int addBest(double least, double noise) {
        int free = ownCount;
        while (free < wordAt.length && canvas.holds(free)) {
            free++;
        }
        if (free == wordAt.length) {
            return Canvas.NOBODY;
        }
        markFamilies(true);
        Bounds bounds = canvas.bounds();
        Choice best = new Choice(Canvas.NOBODY, Spot.NOWHERE, least);
        for (int axis = Spot.ACROSS; axis <= Spot.DOWN; axis++) {
            for (int lane = bounds.first(axis); lane <= bounds.last(axis); lane++) {
                best = bestIn(axis, lane, bounds, best, noise);
            }
        }
        markFamilies(false);
        counter.spend(4L * wordAt.length);
        if (!best.spot().exists()) {
            return Canvas.NOBODY;
        }
        assign(free, best.word());
        canvas.place(free, best.spot());
        return free;
    }

    private void markFamilies(boolean taken) {
        for (int place = ownCount; place < wordAt.length; place++) {
            if (canvas.holds(place)) {
                takenFamilies[words.familyOf(wordAt[place])] = taken;
            }
        }
    }

    private void assign(int place, int word) {
        wordAt[place] = word;
        canvas.respell(
                place,
                words.spelling(word)
                        .codePoints()
                        .map(letter -> Arrays.binarySearch(alphabet, letter) + 1)
                        .toArray());
    }

    /** The crossing rules are those of {@link SpotFinder}, for a word whose letters are still open. */
    private Choice bestIn(int axis, int lane, Bounds bounds, Choice toBeat, double noise) {
        int cross = Spot.otherAxis(axis);
        long filled = canvas.filled(axis, lane);
        long crossable = filled & ~canvas.covered(axis, lane);
        long usable = crossable | ~(filled | canvas.filled(axis, lane - 1) | canvas.filled(axis, lane + 1));
        long fits = ~Long.rotateLeft(filled, 1);
        long crosses = 0;
        Choice best = toBeat;
        counter.spend(STEPS_PER_LANE);
        for (int length = 1; length <= Math.min(LONGEST, size); length++) {
            fits &= Long.rotateRight(usable, length - 1);
            crosses |= Long.rotateRight(crossable, length - 1);
            int first = bounds.last(cross) - Long.SIZE + 1;
            long starts = length < SHORTEST ? 0 : fits & crosses & ~Long.rotateRight(filled, length);
            for (starts = Long.rotateRight(starts, first); starts != 0; starts &= starts - 1) {
                int start = first + Long.numberOfTrailingZeros(starts);
                int side = bounds.lanesWith(cross, start, start + length - 1);
                long crossed = Long.rotateRight(crossable, start) & ((1L << length) - 1);
                double gain =
                        GapScore.ofAdding(length, Long.bitCount(crossed), bounds.lanes(axis), bounds.lanes(cross), side)
                                + noise * random.nextDouble();
                counter.spend(STEPS_PER_SPOT);
                if (side <= size && gain > best.gain()) {
                    Spot spot = new Spot(axis, lane, start);
                    int word = pick(matching(spot, length, crossed));
                    best = word == Canvas.NOBODY ? best : new Choice(word, spot, gain);
                }
            }
        }
        return best;
    }

    private int[] matching(Spot spot, int length, long crossed) {
        int[] pattern = new int[length];
        long key = 0;
        for (int place = 0; place < length; place++) {
            int glyph = 0;
            if ((crossed >> place & 1) != 0) {
                int crosser = canvas.crosserAt(spot, place);
                glyph = canvas.spelling(crosser)[
                        spot.lane() - canvas.spotOf(crosser).start()];
            }
            if (glyph > alphabet.length) {
                return new int[0];
            }
            pattern[place] = glyph == 0 ? FillGrid.OPEN : alphabet[glyph - 1];
            key = key << BITS_PER_GLYPH | (glyph + 1);
        }
        counter.spend(STEPS_PER_SPOT * (long) length);
        return matches.computeIfAbsent(key, unseen -> words.matching(pattern));
    }

    /** The better of two tries at random, among the words whose family is not in the puzzle. */
    private int pick(int[] candidates) {
        int best = Canvas.NOBODY;
        for (int tries = 0; tries < 2 && candidates.length > 0; tries++) {
            int word = candidates[random.nextInt(candidates.length)];
            if (!takenFamilies[words.familyOf(word)] && (best == Canvas.NOBODY || weights[word] > weights[best])) {
                best = word;
            }
        }
        return best;
    }
}
