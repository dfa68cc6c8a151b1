package dev.wordyard.engine.grid;

import java.util.List;

/** A puzzle made from a given list. Every distinct word of the list is either in the puzzle or unplaced. */
public record Generated<P>(P puzzle, List<Unplaced> unplaced) {
    public Generated {
        unplaced = List.copyOf(unplaced);
    }

    /** Whether a larger grid might hold more of the list. */
    public boolean lackedRoom() {
        return unplaced.stream().anyMatch(each -> each.reason() == Unplaced.Reason.NO_ROOM);
    }
}
