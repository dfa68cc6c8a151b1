package dev.wordyard.engine.crossword;

import static dev.wordyard.engine.crossword.Spot.otherAxis;

/** The smallest box around some words: for each axis, the first and last lane in use. */
final class Bounds {
    private final int[] first = {Integer.MAX_VALUE, Integer.MAX_VALUE};
    private final int[] last = {Integer.MIN_VALUE, Integer.MIN_VALUE};

    void include(Spot spot, int length) {
        stretch(spot.axis(), spot.lane(), spot.lane());
        stretch(otherAxis(spot.axis()), spot.start(), spot.start() + length - 1);
    }

    private void stretch(int axis, int from, int to) {
        first[axis] = Math.min(first[axis], from);
        last[axis] = Math.max(last[axis], to);
    }

    int first(int axis) {
        return first[axis];
    }

    int last(int axis) {
        return last[axis];
    }

    int lanes(int axis) {
        return last[axis] - first[axis] + 1;
    }

    /** How many lanes the axis would have if it also took in these. */
    int lanesWith(int axis, int from, int to) {
        return Math.max(last[axis], to) - Math.min(first[axis], from) + 1;
    }
}
