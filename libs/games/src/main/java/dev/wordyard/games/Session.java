package dev.wordyard.games;

import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.engine.game.Game;
import dev.wordyard.games.store.GameInfo;

/** A stored game, opened. */
public record Session<G extends Game<G, M>, M>(GameKind<G, M> kind, G game, GameInfo info) {
    public JsonRecord view() {
        return kind.view(this);
    }

    /** The same puzzle, unplayed, under the same label. */
    public Draft<G, M> again() {
        return new Draft<>(kind, game.restart(), info.label());
    }
}
