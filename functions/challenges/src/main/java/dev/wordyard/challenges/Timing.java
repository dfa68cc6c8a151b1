package dev.wordyard.challenges;

import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.core.json.OmitIfEmpty;
import dev.wordyard.games.store.GameInfo;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/**
 * When a challenge is to be played, beyond its closing time.
 *
 * @param dueAt work that ends after this is late
 * @param live whether everyone waits in a lobby for a common start
 * @param startsAt that start, once the teacher has given it
 */
record Timing(Optional<Instant> dueAt, @OmitIfEmpty boolean live, Optional<Instant> startsAt) implements JsonRecord {
    static final Timing ANY = new Timing(Optional.empty(), false, Optional.empty());

    /** Longer than the lobby's polling interval and a slow reply, so that everyone hears of the start before it comes. */
    private static final Duration COUNTDOWN = Duration.ofSeconds(5);

    Timing started(Instant now) {
        return live && startsAt.isEmpty() ? new Timing(dueAt, true, Optional.of(now.plus(COUNTDOWN))) : this;
    }

    /** Nothing while the start has not been given. */
    Optional<Duration> untilStart(Instant now) {
        return live
                ? startsAt.map(start -> start.isAfter(now) ? Duration.between(now, start) : Duration.ZERO)
                : Optional.of(Duration.ZERO);
    }

    /** Work that is still open counts as ending now. */
    boolean isLate(GameInfo game, Instant now) {
        return dueAt.filter(game.completedAt().orElse(now)::isAfter).isPresent();
    }
}
