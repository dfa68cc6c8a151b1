package dev.wordyard.games;

/** What a game's daily puzzles must not repeat. */
public enum Freshness {
    ANYTHING_GOES,
    /** No answer, until the word bank is used up. */
    NEW_ANSWERS,
    /** No clue of the days around it, where the words come from a clue bank. */
    NEW_CLUES
}
