package dev.wordyard.engine.study;

import java.util.List;

/** A game that tests whether its player knows its terms. */
public interface Studied {
    /** The terms that are done. No later move changes one, and a term that was never tried has none. */
    List<Result> results();
}
