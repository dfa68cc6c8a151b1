package dev.wordyard.engine.study;

/** How a player did on one term of a game. */
public enum Performance {
    CLEAN,
    /** Right in the end, after wrong tries. */
    STRUGGLED,
    /** Right, with part of the answer given or with choices. */
    HINTED,
    LOST
}
