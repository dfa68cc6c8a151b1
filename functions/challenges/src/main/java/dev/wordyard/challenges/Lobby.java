package dev.wordyard.challenges;

import static software.amazon.awssdk.enhanced.dynamodb.mapper.StaticAttributeTags.primaryPartitionKey;
import static software.amazon.awssdk.enhanced.dynamodb.mapper.StaticAttributeTags.primarySortKey;

import dev.wordyard.core.PlayerId;
import dev.wordyard.dynamo.Database;
import dev.wordyard.dynamo.Schema;
import dev.wordyard.dynamo.Table;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Who is waiting for a live lesson: an item for each under {@code lobby#ID}, until they join or some hours pass. */
final class Lobby {
    private static final Duration LONGEST_WAIT = Duration.ofHours(3);
    private static final int FORMAT = 1;

    record Waiting(PlayerId player, String name) {}

    private final Table<Row> table;
    private final Clock clock;

    Lobby(Database database, Clock clock) {
        this.table = database.table("CHALLENGES_TABLE", Row.SCHEMA);
        this.clock = clock;
    }

    void enter(Challenge lesson, PlayerId player, String name) {
        Row row = new Row();
        row.pk = partitionOf(lesson);
        row.sk = player.value();
        row.name = name.isEmpty() ? null : name;
        row.expires = clock.instant().plus(LONGEST_WAIT).getEpochSecond();
        table.put(row);
    }

    void leave(Challenge lesson, PlayerId player) {
        table.delete(Table.key(partitionOf(lesson), player.value()));
    }

    /** DynamoDB deletes an expired item days late. */
    List<Waiting> of(Challenge lesson) {
        return table.partition(partitionOf(lesson))
                .filter(row -> row.expires > clock.instant().getEpochSecond())
                .map(row -> new Waiting(new PlayerId(row.sk), Objects.requireNonNullElse(row.name, "")))
                .toList();
    }

    private static String partitionOf(Challenge lesson) {
        return "lobby#" + lesson.id();
    }

    private static final class Row {
        static final Schema<Row> SCHEMA = Schema.of(Row.class, Row::new, FORMAT)
                .with("pk", String.class, row -> row.pk, (row, value) -> row.pk = value, primaryPartitionKey())
                .with("sk", String.class, row -> row.sk, (row, value) -> row.sk = value, primarySortKey())
                .with("name", String.class, row -> row.name, (row, value) -> row.name = value)
                .with("expires", Long.class, row -> row.expires, (row, value) -> row.expires = value);

        String pk = "";
        String sk = "";

        @Nullable
        String name;

        long expires;
    }
}
