package dev.wordyard.games.crossword;

import dev.wordyard.engine.crossword.Placement;

/** The way that an answer runs, as requests and replies name it. */
enum Orientation {
    ACROSS,
    DOWN;

    static Orientation of(Placement placement) {
        return placement.isAcross() ? ACROSS : DOWN;
    }
}
