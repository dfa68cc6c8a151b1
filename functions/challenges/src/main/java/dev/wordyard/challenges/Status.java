package dev.wordyard.challenges;

import dev.wordyard.games.store.GameInfo;

/** How far a game has come, as results and history show it. */
enum Status {
    PLAYING,
    FINISHED,
    GAVE_UP;

    static Status of(GameInfo game) {
        return game.outcome()
                .map(ended -> ended.resigned() ? GAVE_UP : FINISHED)
                .orElse(PLAYING);
    }
}
