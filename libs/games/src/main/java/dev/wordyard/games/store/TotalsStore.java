package dev.wordyard.games.store;

import dev.wordyard.core.PlayerId;
import dev.wordyard.core.json.Json;
import dev.wordyard.dynamo.Database;
import dev.wordyard.dynamo.Table;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Gives {@link Totals} over a player's whole history, reading only what has happened since they were last stored.
 *
 * <p>Stored totals cover a moment that is over an hour past: every game started by then, the ending of each that took
 * under an hour, and every {@link LateEndings late ending} before it. All of that is settled, so readers that race
 * store the same thing, and no move keeps a total up. The first reading of an older history goes through all of it.
 */
public final class TotalsStore {
    /** The totals that are kept. */
    public enum Name {
        PROFILE,
        HANGMAN
    }

    /** The margin is for the index's lag and for clocks that disagree. */
    private static final Duration SETTLED_AFTER = LateEndings.LATE.plusMinutes(5);
    /** Reading fewer games again costs less than writing the totals. */
    private static final int WORTH_STORING = 20;

    private final Table<HistoryRow> table;
    private final GameStore games;
    private final LateEndings lateEndings;
    private final Clock clock;

    public TotalsStore(Database database, Clock clock) {
        this.table = database.table("GAMES_TABLE", HistoryRow.SCHEMA);
        this.games = new GameStore(database, clock);
        this.lateEndings = new LateEndings(database);
        this.clock = clock;
    }

    public <T extends Totals<T>> T read(PlayerId owner, Name name, Class<T> form, T empty) {
        long settled = clock.instant().minus(SETTLED_AFTER).toEpochMilli();
        Optional<HistoryRow> stored = table.find(Table.key(idOf(owner, name)));
        long covered = stored.map(row -> row.time).orElse(-1L);
        T totals = stored.map(row -> Json.read(row.content, form)).orElse(empty);
        List<GameInfo> news = new ArrayList<>(games.startedAfter(owner, covered).toList());
        if (stored.isPresent()) {
            news.addAll(endedLate(owner, covered));
        }
        if (settled > covered
                && news.stream().filter(game -> countsAt(game) <= settled).count() >= WORTH_STORING) {
            totals = advanced(totals, news, covered, settled);
            store(HistoryRow.of(idOf(owner, name), null, settled, Json.write(totals)), stored);
            covered = settled;
        }
        return advanced(totals, news, covered, Long.MAX_VALUE);
    }

    /** The games that began before the moment and ended late after it. */
    private List<GameInfo> endedLate(PlayerId owner, long covered) {
        return lateEndings
                .after(owner, covered)
                .flatMap(note -> games.find(note.gameId()).stream()
                        .map(StoredGame::info)
                        .filter(game ->
                                game.completedAt().equals(Optional.of(Instant.ofEpochMilli(note.endedMillis())))))
                .filter(game -> game.startedAt().toEpochMilli() <= covered)
                .toList();
    }

    private static <T extends Totals<T>> T advanced(T totals, List<GameInfo> games, long from, long to) {
        List<GameInfo> started = games.stream()
                .filter(game -> from < game.startedAt().toEpochMilli()
                        && game.startedAt().toEpochMilli() <= to)
                .map(game -> countsAt(game) <= to
                        ? game
                        : new GameInfo(game.id(), game.label(), game.owner(), game.startedAt(), Optional.empty()))
                .toList();
        List<GameInfo> ended = games.stream()
                .filter(game -> game.outcome().isPresent() && from < countsAt(game) && countsAt(game) <= to)
                .sorted(Comparator.comparing(game -> game.completedAt().orElseThrow()))
                .toList();
        return totals.plus(started, ended);
    }

    /** The moment from which totals hold the game as it now stands. */
    private static long countsAt(GameInfo game) {
        return (LateEndings.isLate(game) ? game.completedAt().orElseThrow() : game.startedAt()).toEpochMilli();
    }

    /** On condition, so that totals which were deleted meanwhile do not come back. */
    private void store(HistoryRow row, Optional<HistoryRow> before) {
        before.ifPresentOrElse(
                old -> table.putIfUnchanged(row, "started", AttributeValue.fromN(Long.toString(old.time))),
                () -> table.putIfAbsent(row));
    }

    /** The next reading then counts whatever games there still are. */
    public void deleteAll(PlayerId owner) {
        for (Name name : Name.values()) {
            table.delete(Table.key(idOf(owner, name)));
        }
        lateEndings.deleteAll(owner);
    }

    private static String idOf(PlayerId owner, Name name) {
        return "totals#" + Json.nameOf(name) + "#" + owner.value();
    }
}
