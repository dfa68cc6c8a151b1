package dev.wordyard.challenges;

import dev.wordyard.platform.http.ApiException;
import dev.wordyard.platform.http.Json;
import dev.wordyard.platform.http.JsonObject;
import dev.wordyard.platform.store.GameInfo;
import dev.wordyard.platform.store.GameInfo.ChallengeEntry;
import dev.wordyard.platform.store.GameInfo.Label;
import dev.wordyard.platform.store.GameInfo.Outcome;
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

    /**
     * @param after the id of the last game of the previous page of history
     * @param now by the player's own clock, whose days a streak counts
     */
    JsonObject view(Optional<String> after, OffsetDateTime now) {
        int start = after.map(this::placeAfter).orElse(0);
        int end = Math.min(newestFirst.size(), start + HISTORY_PAGE);
        Optional<String> next =
                end < newestFirst.size() ? Optional.of(newestFirst.get(end - 1).id()) : Optional.empty();
        return Json.object()
                .with("played", newestFirst.size())
                .with("finished", having(Status.FINISHED).count())
                .with(
                        "resume",
                        having(Status.PLAYING)
                                .limit(RESUMABLE)
                                .map(Profile::view)
                                .toList())
                .with("highScores", highScores().map(Profile::view).toList())
                .with(
                        "streaks",
                        Json.object()
                                .with("anyGame", anyGameStreak(now).toJson())
                                .with("dailyPuzzle", dailyStreak(now).toJson()))
                .with(
                        "history",
                        newestFirst.subList(start, end).stream()
                                .map(Profile::view)
                                .toList())
                .withPresent("next", next);
    }

    static JsonObject view(GameInfo game) {
        Label label = game.label();
        return Json.object()
                .with("id", game.id())
                .with("type", label.type())
                .with("language", label.language())
                .with("title", label.title())
                .with("ranked", label.ranked())
                .withAll(Status.view(game))
                .withPresent("challengeId", game.challengeId())
                .withPresent(
                        "name", label.entry().map(ChallengeEntry::playerName).filter(name -> !name.isEmpty()))
                .withPresent("date", dailyDateOf(game).map(LocalDate::toString));
    }

    private int placeAfter(String gameId) {
        int place = newestFirst.stream().map(GameInfo::id).toList().indexOf(gameId);
        if (place < 0) {
            throw ApiException.badRequest("invalid_field", "after must be the next of an earlier reply.");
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
