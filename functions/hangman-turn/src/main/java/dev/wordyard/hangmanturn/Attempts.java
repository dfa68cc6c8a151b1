package dev.wordyard.hangmanturn;

import dev.wordyard.platform.http.Json;
import dev.wordyard.platform.http.JsonObject;
import dev.wordyard.platform.store.GameInfo;
import dev.wordyard.platform.store.GameInfo.Outcome;
import java.util.List;
import java.util.Optional;

/** One player's hangman games. A game and its replays are attempts at one set of terms. */
record Attempts(List<GameInfo> newestFirst) {
    private static final int RECENT = 20;

    /** A set goes by the id of its first attempt. */
    static String setOf(GameInfo game) {
        return game.label().series().orElse(game.id());
    }

    /** The best score of any finished attempt at this game's set. */
    Optional<Integer> bestScore(GameInfo game) {
        return newestFirst.stream()
                .filter(attempt -> setOf(attempt).equals(setOf(game)))
                .flatMap(attempt -> attempt.outcome().stream())
                .map(Outcome::score)
                .max(Integer::compare);
    }

    List<JsonObject> recent() {
        return newestFirst.stream().limit(RECENT).map(this::view).toList();
    }

    private JsonObject view(GameInfo game) {
        return Json.object()
                .with("id", game.id())
                .with("setId", setOf(game))
                .with("title", game.label().title())
                .with("status", game.status())
                .with("startedAt", game.startedAt())
                .with("score", game.outcome().map(Outcome::score).orElse(null))
                .with("bestScore", bestScore(game).orElse(null));
    }
}
