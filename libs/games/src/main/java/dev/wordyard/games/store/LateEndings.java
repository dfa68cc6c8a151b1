package dev.wordyard.games.store;

import dev.wordyard.core.PlayerId;
import dev.wordyard.dynamo.Database;
import dev.wordyard.dynamo.Table;
import java.time.Duration;
import java.util.stream.Stream;
import software.amazon.awssdk.enhanced.dynamodb.Key;
import software.amazon.awssdk.enhanced.dynamodb.model.QueryConditional;

/**
 * Notes of the games that ended long after they began, when stored totals may have counted them as in progress.
 *
 * <p>A note is written before its game's last move, so none is missing. If that move does not land, the note's time is
 * not the game's, and it is passed over.
 */
final class LateEndings {
    static final Duration LATE = Duration.ofHours(1);

    record Note(String id, String gameId, long endedMillis) {}

    private final Table<HistoryRow> table;

    LateEndings(Database database) {
        this.table = database.table("GAMES_TABLE", HistoryRow.SCHEMA);
    }

    static boolean isLate(GameInfo game) {
        return game.outcome().filter(ended -> ended.time().compareTo(LATE) >= 0).isPresent();
    }

    void note(PlayerId owner, GameInfo game) {
        long ended = game.completedAt().orElseThrow().toEpochMilli();
        table.put(HistoryRow.of("late#" + game.id() + "#" + ended, partitionOf(owner), ended, game.id()));
    }

    Stream<Note> after(PlayerId owner, long millis) {
        Key from = Key.builder()
                .partitionValue(partitionOf(owner))
                .sortValue(millis)
                .build();
        return table.index(GameRow.HISTORY_INDEX).query(QueryConditional.sortGreaterThan(from)).stream()
                .flatMap(page -> page.items().stream())
                .map(row -> new Note(row.id, row.content, row.time));
    }

    void deleteAll(PlayerId owner) {
        after(owner, 0).forEach(note -> table.delete(Table.key(note.id())));
    }

    private static String partitionOf(PlayerId owner) {
        return "late#" + owner.value();
    }
}
