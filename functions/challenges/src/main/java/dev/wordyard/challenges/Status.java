package dev.wordyard.challenges;

import dev.wordyard.platform.http.Json;
import dev.wordyard.platform.http.JsonObject;
import dev.wordyard.platform.store.GameInfo;
import dev.wordyard.platform.store.GameInfo.Outcome;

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

    /** A game's status and start, with its score and time once it has ended. */
    static JsonObject view(GameInfo game) {
        return Json.object()
                .with("status", of(game))
                .with("startedAt", game.startedAt())
                .withPresent("score", game.outcome().map(Outcome::score))
                .withPresent("seconds", game.outcome().map(ended -> ended.time().toSeconds()));
    }
}
