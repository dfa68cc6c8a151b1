package dev.wordyard.platform.games;

import dev.wordyard.engine.game.Game;
import dev.wordyard.platform.http.Json;
import dev.wordyard.platform.http.JsonObject;
import dev.wordyard.platform.store.GameInfo;
import dev.wordyard.platform.store.GameInfo.Outcome;

/** A stored game, opened. */
public record Session<G extends Game<G, M>, M>(GameKind<G, M> kind, G game, GameInfo info) {
    public JsonObject view() {
        return kind.view(this);
    }

    /** The fields with which every view under /api/game begins. */
    public JsonObject commonView() {
        return Json.object()
                .with("id", info.id())
                .with("type", kind.type())
                .with("language", info.label().language())
                .with("status", info.status())
                .with("started_at", info.startedAt())
                .with("completed_at", info.completedAt().orElse(null))
                .with("score", game.score())
                .with("ranked", info.label().ranked())
                .with("resigned", info.outcome().map(Outcome::resigned).orElse(false))
                .withPresent("challenge_id", info.challengeId());
    }

    /** The same puzzle, unplayed, under the same label. */
    public Draft<G, M> again() {
        return new Draft<>(kind, game.restart(), info.label());
    }
}
