package dev.wordyard.platform.games;

import dev.wordyard.engine.game.Game;
import dev.wordyard.platform.store.GameInfo.Label;

/** A game that is ready to play, but not stored yet. */
public record Draft<G extends Game<G, M>, M>(GameKind<G, M> kind, G game, Label label) {
    public Draft<G, M> with(Label newLabel) {
        return new Draft<>(kind, game, newLabel);
    }

    /** The stored form, which {@link GameKinds#restore} reads. */
    public String state() {
        return kind.store(game).toString();
    }
}
