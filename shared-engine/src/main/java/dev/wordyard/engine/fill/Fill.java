package dev.wordyard.engine.fill;

import java.util.Optional;

/**
 * The outcome of a search.
 *
 * @param grid present when it is filled
 * @param steps what the search spent
 */
public record Fill(Status status, Optional<FillGrid> grid, long steps) {
    public enum Status {
        FILLED,
        /** Every way was tried. */
        IMPOSSIBLE,
        /** The steps ran out. */
        GAVE_UP
    }
}
