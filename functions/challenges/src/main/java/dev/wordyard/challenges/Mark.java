package dev.wordyard.challenges;

import dev.wordyard.core.json.Json;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.core.json.OmitIfEmpty;
import dev.wordyard.games.store.GameInfo;
import java.time.Instant;
import java.util.Optional;

/**
 * How far one pupil has come with one assignment.
 *
 * @param status {@code not_started}, or a {@link Status}
 * @param percent the share of the puzzle's words solved so far
 */
record Mark(
        String status,
        Optional<Integer> percent,
        Optional<String> entryId,
        Optional<Instant> completedAt,
        @OmitIfEmpty boolean late)
        implements JsonRecord {
    static final Mark NOT_STARTED =
            new Mark("not_started", Optional.empty(), Optional.empty(), Optional.empty(), false);

    static Mark of(GameInfo game, Optional<Integer> wordsLacking, ChallengeDetails assignment, Instant now) {
        return new Mark(
                Json.nameOf(Status.of(game)),
                wordsLacking.map(lacking -> Marks.percent(lacking, assignment.wordCount())),
                Optional.of(game.id()),
                game.completedAt(),
                assignment.settings().timing().isLate(game, now));
    }
}
