package dev.wordyard.engine.crossword;

import dev.wordyard.engine.grid.Direction;
import dev.wordyard.engine.grid.Line;
import dev.wordyard.engine.words.Entry;

/** An answer in a finished crossword, with the number of its first cell. */
public record Placement(int number, Entry entry, Line line) {
    public boolean isAcross() {
        return line.direction() == Direction.E;
    }
}
