package dev.wordyard.challenges;

import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Refusal;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.games.store.GameInfo;
import dev.wordyard.games.store.GameInfo.Outcome;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A player's record, worked out from the history index alone, so that no move has a total to keep up. */
record Profile(List<GameInfo> newestFirst) {
    private static final int HISTORY_PAGE = 1000;
    private static final int RESUMABLE = 20;
    private static final Comparator<GameInfo> BEST_FIRST = Comparator.comparing(
            game -> game.outcome().orElseThrow(),
            Comparator.comparingInt(Outcome::score).reversed().thenComparing(Outcome::time));

    record View(
            int played,
            long finished,
            List<HistoryEntry> resume,
            List<HistoryEntry> highScores,
            Streaks streaks,
            List<HistoryEntry> history,
            Optional<String> next)
            implements JsonRecord {}

    record Streaks(Streak anyGame, Streak dailyPuzzle) implements JsonRecord {}

    /**
     * @param after the id of the last game of the previous page of history
     * @param now by the player's own clock, whose days a streak counts
     */
    View view(Optional<String> after, OffsetDateTime now) {
        int start = after.map(this::placeAfter).orElse(0);
        int end = Math.min(newestFirst.size(), start + HISTORY_PAGE);
        Optional<String> next =
                end < newestFirst.size() ? Optional.of(newestFirst.get(end - 1).id()) : Optional.empty();
        return new View(
                newestFirst.size(),
                having(Status.FINISHED).count(),
                having(Status.PLAYING).limit(RESUMABLE).map(HistoryEntry::of).toList(),
                highScores().map(HistoryEntry::of).toList(),
                new Streaks(anyGameStreak(now), dailyStreak(now)),
                newestFirst.subList(start, end).stream().map(HistoryEntry::of).toList(),
                next);
    }

    private int placeAfter(String gameId) {
        int place = newestFirst.stream().map(GameInfo::id).toList().indexOf(gameId);
        if (place < 0) {
            throw new Refusal(ErrorCode.INVALID_FIELD, "after must be the next of an earlier reply.");
        }
        return place + 1;
    }

    /** The best ranked game of each type. */
    private Stream<GameInfo> highScores() {
        Map<String, GameInfo> best = new TreeMap<>();
        newestFirst.stream()
                .filter(game -> game.label().ranked()
                        && game.outcome().filter(ended -> ended.score() > 0).isPresent())
                .sorted(BEST_FIRST)
                .forEachOrdered(game -> best.putIfAbsent(game.label().type(), game));
        return best.values().stream();
    }

    private Streak anyGameStreak(OffsetDateTime now) {
        List<LocalDate> days = having(Status.FINISHED)
                .map(game -> LocalDate.ofInstant(game.completedAt().orElseThrow(), now.getOffset()))
                .toList();
        return Streak.of(days, now.toLocalDate());
    }

    private Streak dailyStreak(OffsetDateTime now) {
        List<LocalDate> days = having(Status.FINISHED)
                .flatMap(game -> dailyDateOf(game).stream())
                .toList();
        return Streak.of(days, LocalDate.ofInstant(now.toInstant(), ZoneOffset.UTC));
    }

    private static Optional<LocalDate> dailyDateOf(GameInfo game) {
        return game.challengeId().flatMap(ChallengeIds::dayOf);
    }

    private Stream<GameInfo> having(Status status) {
        return newestFirst.stream().filter(game -> Status.of(game) == status);
    }
}
