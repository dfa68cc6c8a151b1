package dev.wordyard.engine.crossword;

import static dev.wordyard.engine.crossword.Spot.otherAxis;

import java.util.Arrays;
import java.util.List;

/**
 * A crossword under construction. Words go by their index in the list.
 *
 * <p>It has no edges, so that a layout can lose words on one side and grow on the other. Coordinates are taken modulo
 * 64, which makes each row and each column (a <em>lane</em>) one {@code long} with a bit for each cell.
 */
final class Canvas {
    static final int NOBODY = -1;

    private static final int SIDE = Long.SIZE;
    private static final int LANES = 2 * SIDE;

    /** A layout must stay narrower than 64 cells by a margin, or its ends would touch as coordinates wrap. */
    static final int LARGEST_LAYOUT = SIDE - 4;

    private final int[][] spellings;
    private final Spot[] spots;
    private final long[] filled = new long[LANES];
    private final long[] covered = new long[LANES];
    private final long[] filledByGlyph;
    private final int[] owners = new int[LANES * SIDE];
    private int placed;
    private int crossings;

    Canvas(int[][] spellings) {
        int glyphs = Arrays.stream(spellings).flatMapToInt(Arrays::stream).max().orElse(0) + 1;
        this.spellings = spellings;
        this.spots = new Spot[spellings.length];
        this.filledByGlyph = new long[glyphs * LANES];
        Arrays.fill(spots, Spot.NOWHERE);
        Arrays.fill(owners, NOBODY);
    }

    private static int index(int axis, int lane) {
        return axis * SIDE + (lane & (SIDE - 1));
    }

    int wordCount() {
        return spots.length;
    }

    int placedCount() {
        return placed;
    }

    int crossings() {
        return crossings;
    }

    int[] spelling(int word) {
        return spellings[word];
    }

    Spot spotOf(int word) {
        return spots[word];
    }

    boolean holds(int word) {
        return spots[word].exists();
    }

    /** The lane's cells that hold a letter. */
    long filled(int axis, int lane) {
        return filled[index(axis, lane)];
    }

    /** The lane's cells that belong to a word running along it. */
    long covered(int axis, int lane) {
        return covered[index(axis, lane)];
    }

    /** The lane's cells that hold this letter. */
    long filledWith(int glyph, int axis, int lane) {
        return filledByGlyph[glyph * LANES + index(axis, lane)];
    }

    /** The word that runs along the lane through this cell, or {@link #NOBODY}. */
    int ownerAt(int axis, int lane, int along) {
        return owners[index(axis, lane) * SIDE + (along & (SIDE - 1))];
    }

    /** The word that crosses a spot at its letter in this place, or {@link #NOBODY}. */
    int crosserAt(Spot spot, int place) {
        return ownerAt(otherAxis(spot.axis()), spot.start() + place, spot.lane());
    }

    /** Puts another word, of glyphs that the canvas knows, in the place of one that it does not hold. */
    void respell(int word, int[] spelling) {
        spellings[word] = spelling;
    }

    void place(int word, Spot spot) {
        spots[word] = spot;
        placed++;
        crossings += toggle(word, spot, word);
    }

    void remove(int word) {
        crossings -= toggle(word, spots[word], NOBODY);
        spots[word] = Spot.NOWHERE;
        placed--;
    }

    /** Flips the cells that the word has to itself, and counts the others. */
    private int toggle(int word, Spot spot, int owner) {
        int shared = 0;
        int ownLane = index(spot.axis(), spot.lane());
        covered[ownLane] ^= Long.rotateLeft((1L << spellings[word].length) - 1, spot.start());
        for (int place = 0; place < spellings[word].length; place++) {
            int along = spot.start() + place;
            owners[ownLane * SIDE + (along & (SIDE - 1))] = owner;
            if (crosserAt(spot, place) != NOBODY) {
                shared++;
                continue;
            }
            int crossLane = index(otherAxis(spot.axis()), along);
            int glyphLanes = spellings[word][place] * LANES;
            filled[ownLane] ^= 1L << along;
            filled[crossLane] ^= 1L << spot.lane();
            filledByGlyph[glyphLanes + ownLane] ^= 1L << along;
            filledByGlyph[glyphLanes + crossLane] ^= 1L << spot.lane();
        }
        return shared;
    }

    Bounds bounds() {
        Bounds bounds = new Bounds();
        for (int word = 0; word < spots.length; word++) {
            if (holds(word)) {
                bounds.include(spots[word], spellings[word].length);
            }
        }
        return bounds;
    }

    List<Spot> snapshot() {
        return Arrays.asList(spots.clone());
    }

    void restore(List<Spot> snapshot) {
        for (int word = 0; word < spots.length; word++) {
            if (holds(word) && !spots[word].equals(snapshot.get(word))) {
                remove(word);
            }
        }
        for (int word = 0; word < spots.length; word++) {
            if (!holds(word) && snapshot.get(word).exists()) {
                place(word, snapshot.get(word));
            }
        }
    }
}
