package dev.wordyard.challenges;

import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.games.store.GameInfo;
import dev.wordyard.games.store.GameSnapshot;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A player's record: totals over all their games, and one page of their history. */
record Profile(
        int played,
        int finished,
        List<HistoryEntry> resume,
        List<HistoryEntry> highScores,
        Streaks streaks,
        WordleTotals wordle,
        List<HistoryEntry> history,
        Optional<String> next)
        implements JsonRecord {
    private static final int HISTORY_PAGE = 100;

    record Streaks(Streak anyGame, Streak dailyPuzzle) implements JsonRecord {}

    /** Takes the history from the page's start on, newest first, and the time by the player's own clock. */
    static Profile of(ProfileTotals totals, Stream<GameInfo> history, OffsetDateTime now) {
        List<GameInfo> read = history.limit(HISTORY_PAGE + 1).toList();
        return new Profile(
                totals.played(),
                totals.finished(),
                entries(totals.open().stream().limit(ProfileTotals.RESUMABLE)),
                entries(totals.best().stream()),
                new Streaks(totals.anyGameStreak(now), totals.dailyStreak(now)),
                totals.wordle(),
                read.stream().limit(HISTORY_PAGE).map(HistoryEntry::of).toList(),
                read.size() > HISTORY_PAGE
                        ? Optional.of(read.get(HISTORY_PAGE - 1).id())
                        : Optional.empty());
    }

    private static List<HistoryEntry> entries(Stream<GameSnapshot> games) {
        return games.map(GameSnapshot::toInfo).map(HistoryEntry::of).toList();
    }
}
