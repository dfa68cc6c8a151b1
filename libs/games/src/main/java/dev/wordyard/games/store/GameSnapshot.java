package dev.wordyard.games.store;

import dev.wordyard.core.PlayerId;
import dev.wordyard.core.json.JsonRecord;
import java.time.Instant;
import java.util.Optional;

/** What is known about a game, in a form that another item can hold. */
public record GameSnapshot(String id, long started, Optional<String> owner, GameSummary summary) implements JsonRecord {
    public static GameSnapshot of(GameInfo game) {
        return new GameSnapshot(
                game.id(), game.startedAt().toEpochMilli(), game.owner().map(PlayerId::value), GameSummary.of(game));
    }

    public GameInfo toInfo() {
        return summary.toInfo(id, owner.map(PlayerId::new), Instant.ofEpochMilli(started));
    }
}
