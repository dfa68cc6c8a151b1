package dev.wordyard.dynamo;

import java.time.Instant;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.ReturnValue;

/** Short-lived tallies for rate limits and daily caps. A retried call can count twice, which errs on the safe side. */
public final class Counters {
    private static final AttributeValue FORMAT = AttributeValue.fromN("1");

    private final Database database;

    public Counters(Database database) {
        this.database = database;
    }

    /** The count so far, which is zero for an unknown name. */
    public long read(String name) {
        Map<String, AttributeValue> item = database.client()
                .getItem(get -> get.tableName(database.tableName("COUNTERS_TABLE"))
                        .key(Map.of("id", AttributeValue.fromS(name))))
                .item();
        return Long.parseLong(
                item.getOrDefault("tally", AttributeValue.fromN("0")).n());
    }

    /** Adds one and gives the new count. DynamoDB deletes late, so the name must say which period it counts. */
    public long increment(String name, Instant expires) {
        Map<String, AttributeValue> updated = database.client()
                .updateItem(update -> update.tableName(database.tableName("COUNTERS_TABLE"))
                        .key(Map.of("id", AttributeValue.fromS(name)))
                        .updateExpression("ADD tally :one SET expires = :expires, #format = :format")
                        .expressionAttributeNames(Map.of("#format", "format"))
                        .expressionAttributeValues(Map.of(
                                ":one",
                                AttributeValue.fromN("1"),
                                ":format",
                                FORMAT,
                                ":expires",
                                AttributeValue.fromN(Long.toString(expires.getEpochSecond()))))
                        .returnValues(ReturnValue.UPDATED_NEW))
                .attributes();
        return Long.parseLong(
                updated.getOrDefault("tally", AttributeValue.fromN("1")).n());
    }
}
