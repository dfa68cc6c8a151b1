package dev.wordyard.engine.wordsearch;

import dev.wordyard.engine.grid.Direction;
import java.util.Arrays;
import java.util.List;

/** The ways in which words may run, beyond rightwards and downwards. */
public record Directions(boolean diagonal, boolean reverse) {
    public static final Directions ALL = new Directions(true, true);

    boolean permits(Direction direction) {
        return (diagonal || !direction.isDiagonal()) && (reverse || !direction.isReverse());
    }

    public List<Direction> permitted() {
        return Arrays.stream(Direction.values()).filter(this::permits).toList();
    }
}
