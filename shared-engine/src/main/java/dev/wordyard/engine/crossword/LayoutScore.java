package dev.wordyard.engine.crossword;

/** What makes one layout better than another: more words, more crossings and a smaller box. */
final class LayoutScore {
    static final double PER_CROSSING = 10;

    private static final double PER_WORD = 15;
    /** Pays for the room that a long word takes, which would otherwise be put off until it no longer fits. */
    private static final double PER_LETTER = 2;

    private static final double PER_CELL_OF_BOX = 0.55;

    private LayoutScore() {}

    static double of(Canvas canvas) {
        Bounds bounds = canvas.bounds();
        return ofContents(canvas) + ofBox(bounds.lanes(Spot.ACROSS), bounds.lanes(Spot.DOWN));
    }

    /** The score of a layout's words and crossings, without its box. */
    static double ofContents(Canvas canvas) {
        double score = PER_CROSSING * canvas.crossings();
        for (int word = 0; word < canvas.wordCount(); word++) {
            score += canvas.holds(word) ? ofWord(canvas.spelling(word).length) : 0;
        }
        return score;
    }

    /** What a word in this spot would add to the contents, together with the box that it would lead to. */
    static double ofAdding(Canvas canvas, int word, Spot spot, Bounds bounds) {
        int length = canvas.spelling(word).length;
        long fromStart = Long.rotateRight(canvas.filled(spot.axis(), spot.lane()), spot.start());
        int crossings = Long.bitCount(fromStart & ((1L << length) - 1));
        int side = bounds.lanesWith(spot.axis(), spot.lane(), spot.lane());
        int otherSide = bounds.lanesWith(Spot.otherAxis(spot.axis()), spot.start(), spot.start() + length - 1);
        return ofWord(length) + PER_CROSSING * crossings + ofBox(side, otherSide);
    }

    private static double ofWord(int length) {
        return PER_WORD + PER_LETTER * length;
    }

    /** A box costs its area, and more when it is far from square: a long thin crossword suits no page or screen. */
    private static double ofBox(int side, int otherSide) {
        return -PER_CELL_OF_BOX * (side * otherSide + (side - otherSide) * (side - otherSide) / 4.0);
    }
}
