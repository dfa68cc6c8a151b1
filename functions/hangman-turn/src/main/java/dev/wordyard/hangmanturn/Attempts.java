package dev.wordyard.hangmanturn;

import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.games.store.GameInfo;
import dev.wordyard.games.store.GameInfo.Outcome;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One player's hangman games. A game and its replays are attempts at one set of terms. */
record Attempts(List<GameInfo> newestFirst) {
    private static final int RECENT = 20;

    record AttemptView(
            String id,
            String setId,
            String title,
            String status,
            Instant startedAt,
            @Nullable Integer score,
            @Nullable Integer bestScore)
            implements JsonRecord {}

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

    List<AttemptView> recent() {
        return newestFirst.stream().limit(RECENT).map(this::view).toList();
    }

    private AttemptView view(GameInfo game) {
        return new AttemptView(
                game.id(),
                setOf(game),
                game.label().title(),
                game.status(),
                game.startedAt(),
                game.outcome().map(Outcome::score).orElse(null),
                bestScore(game).orElse(null));
    }
}
