package dev.wordyard.engine.crossword;

/**
 * Where a word lies on a {@link Canvas}.
 *
 * @param axis {@link #ACROSS} or {@link #DOWN}
 * @param lane the row of an across word, the column of a down word
 * @param start the place of its first letter along the lane
 */
record Spot(int axis, int lane, int start) {
    static final int ACROSS = 0;
    static final int DOWN = 1;
    static final Spot NOWHERE = new Spot(-1, 0, 0);

    static int otherAxis(int axis) {
        return 1 - axis;
    }

    boolean exists() {
        return axis >= 0;
    }
}
