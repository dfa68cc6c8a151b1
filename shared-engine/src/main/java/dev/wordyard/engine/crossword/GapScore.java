package dev.wordyard.engine.crossword;

/** What makes one layout with a bank's words better than another: the list's words, then the share of crossed cells. */
final class GapScore {
    private static final double PER_OWN_WORD = 60;
    private static final double PER_CROSSING = 10;
    private static final double PER_CELL = 2;
    /** Makes one longer word better than two short ones. */
    private static final double PER_ADDED_WORD = 9;

    private static final double PER_CELL_OF_BOX = 0.4;

    private GapScore() {}

    static double of(Canvas canvas, int ownCount) {
        double score = (PER_CROSSING + PER_CELL) * canvas.crossings();
        for (int word = 0; word < canvas.wordCount(); word++) {
            if (canvas.holds(word)) {
                score += word < ownCount ? PER_OWN_WORD : -PER_ADDED_WORD - PER_CELL * canvas.spelling(word).length;
            }
        }
        Bounds bounds = canvas.bounds();
        return score + ofBox(bounds.lanes(Spot.ACROSS), bounds.lanes(Spot.DOWN));
    }

    /** What a bank's word adds, if it takes one side of the box from one length to another. */
    static double ofAdding(int length, int crossings, int otherSide, int sideBefore, int sideAfter) {
        return PER_CROSSING * crossings
                - PER_CELL * (length - crossings)
                - PER_ADDED_WORD
                + ofBox(sideAfter, otherSide)
                - ofBox(sideBefore, otherSide);
    }

    private static double ofBox(int side, int otherSide) {
        return -PER_CELL_OF_BOX * (side * otherSide + (side - otherSide) * (side - otherSide) / 2.0);
    }
}
