package dev.wordyard.engine.wrdler;

import dev.wordyard.engine.grid.Cell;

/** What a Wrdler player can do. Text is as it was typed; the game judges it. */
public sealed interface WrdlerMove {
    /** Uncovers a letter wherever it stands. */
    record FreeLetter(String letter) implements WrdlerMove {}

    /** Uncovers one cell. */
    record Reveal(Cell cell) implements WrdlerMove {}

    /** Names a word, in whichever row it is. */
    record Guess(String word) implements WrdlerMove {}
}
