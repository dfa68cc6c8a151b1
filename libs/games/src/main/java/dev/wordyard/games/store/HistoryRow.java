package dev.wordyard.games.store;

import static software.amazon.awssdk.enhanced.dynamodb.mapper.StaticAttributeTags.primaryPartitionKey;
import static software.amazon.awssdk.enhanced.dynamodb.mapper.StaticAttributeTags.secondaryPartitionKey;
import static software.amazon.awssdk.enhanced.dynamodb.mapper.StaticAttributeTags.secondarySortKey;

import dev.wordyard.dynamo.Schema;
import org.jspecify.annotations.Nullable;

/**
 * An item of the games table that is no game. See {@link TotalsStore}.
 *
 * <pre>
 * id                  owner        started        summary
 * totals#NAME#PLAYER               covered up to  the totals
 * late#GAME#TIME      late#PLAYER  when it ended  the game's id
 * </pre>
 */
final class HistoryRow {
    private static final int FORMAT = 1;

    static final Schema<HistoryRow> SCHEMA = Schema.of(HistoryRow.class, HistoryRow::new, FORMAT)
            .with("id", String.class, row -> row.id, (row, value) -> row.id = value, primaryPartitionKey())
            .with(
                    "owner",
                    String.class,
                    row -> row.owner,
                    (row, value) -> row.owner = value,
                    secondaryPartitionKey(GameRow.HISTORY_INDEX))
            .with(
                    "started",
                    Long.class,
                    row -> row.time,
                    (row, value) -> row.time = value,
                    secondarySortKey(GameRow.HISTORY_INDEX))
            .with("summary", String.class, row -> row.content, (row, value) -> row.content = value);

    String id = "";

    @Nullable
    String owner;

    long time;
    String content = "";

    static HistoryRow of(String id, @Nullable String owner, long time, String content) {
        HistoryRow row = new HistoryRow();
        row.id = id;
        row.owner = owner;
        row.time = time;
        row.content = content;
        return row;
    }
}
