package dev.wordyard.engine.grid;

import dev.wordyard.engine.words.Word;

/** A word that a puzzle leaves out, and why. */
public record Unplaced(Word word, Reason reason) {
    public enum Reason {
        /** It has fewer than two letters. */
        TOO_SHORT,
        /** It has more letters than a row has cells. */
        TOO_LONG,
        /** The search found no place for it among the others. */
        NO_ROOM
    }
}
