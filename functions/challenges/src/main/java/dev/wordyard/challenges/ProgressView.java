package dev.wordyard.challenges;

import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.games.store.GameInfo;
import dev.wordyard.games.store.GameInfo.Outcome;
import java.time.Instant;
import java.util.Optional;

/** A game's status and start, with its score and time once it has ended. */
record ProgressView(Status status, Instant startedAt, Optional<Integer> score, Optional<Long> seconds)
        implements JsonRecord {
    static ProgressView of(GameInfo game) {
        Optional<Outcome> outcome = game.outcome().filter(ended -> !game.isErased());
        return new ProgressView(
                Status.of(game),
                game.startedAt(),
                outcome.map(Outcome::score),
                outcome.map(ended -> ended.time().toSeconds()));
    }
}
