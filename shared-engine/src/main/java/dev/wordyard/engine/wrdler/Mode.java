package dev.wordyard.engine.wrdler;

/** What a correct guess earns, besides its points. */
public enum Mode {
    /** Another guess. */
    CLASSIC,
    /** Nothing: every guess needs a reveal of its own. */
    STRICT
}
