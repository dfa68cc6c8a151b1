package dev.wordyard.games;

import dev.wordyard.core.json.Json;
import dev.wordyard.engine.game.Game;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.games.store.GameInfo.Label;
import java.util.List;

/** A game that is ready to play, but not stored yet. */
public record Draft<G extends Game<G, M>, M>(GameKind<G, M> kind, G game, Label label) {
    public Draft<G, M> with(Label newLabel) {
        return new Draft<>(kind, game, newLabel);
    }

    public List<Entry> entries() {
        return kind.entriesOf(game);
    }

    public boolean showsAnswers() {
        return kind.showsAnswers(game);
    }

    public List<SampleMove> sampleMoves() {
        return kind.sampleMoves(game);
    }

    /** The stored form, which {@link GameKinds#restore} reads. */
    public String state() {
        return Json.write(kind.store(game));
    }
}
