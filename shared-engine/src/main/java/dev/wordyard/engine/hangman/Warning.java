package dev.wordyard.engine.hangman;

/** A way in which a game differs from what its player would expect. */
public enum Warning {
    /** There are fewer rounds than were asked for, or only three or four when no count was asked. */
    FEW_TERMS,
    /** The level had too few terms, and the nearest filled in. */
    LEVEL_FILLED,
    /** A language model was to find the terms, but the built-in extractor stood in. */
    MODEL_UNAVAILABLE
}
