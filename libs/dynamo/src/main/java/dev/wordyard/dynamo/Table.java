package dev.wordyard.dynamo;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import software.amazon.awssdk.enhanced.dynamodb.DynamoDbIndex;
import software.amazon.awssdk.enhanced.dynamodb.DynamoDbTable;
import software.amazon.awssdk.enhanced.dynamodb.Expression;
import software.amazon.awssdk.enhanced.dynamodb.Key;
import software.amazon.awssdk.enhanced.dynamodb.model.QueryConditional;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.ConditionalCheckFailedException;
import software.amazon.awssdk.services.dynamodb.model.KeysAndAttributes;

/**
 * A table's rows, read consistently. A stream fetches further pages as it is consumed.
 *
 * <p>A conditional write gives false when its condition failed, perhaps on account of its own first attempt.
 */
public final class Table<R> {
    private static final int KEYS_PER_BATCH = 100;

    private final DynamoDbTable<R> table;
    private final DynamoDbClient client;

    Table(DynamoDbTable<R> table, DynamoDbClient client) {
        this.table = table;
        this.client = client;
    }

    public static Key key(String partition, String sort) {
        return Key.builder().partitionValue(partition).sortValue(sort).build();
    }

    public static Key key(String partition) {
        return Key.builder().partitionValue(partition).build();
    }

    public Optional<R> find(Key key) {
        return Optional.ofNullable(table.getItem(get -> get.key(key).consistentRead(true)));
    }

    /** Those of the rows that exist, in no order. */
    public Stream<R> findAll(List<Key> keys) {
        return IntStream.iterate(0, start -> start < keys.size(), start -> start + KEYS_PER_BATCH)
                .mapToObj(start -> keys.subList(start, Math.min(keys.size(), start + KEYS_PER_BATCH)))
                .flatMap(this::findBatch);
    }

    private Stream<R> findBatch(List<Key> keys) {
        KeysAndAttributes wanted = KeysAndAttributes.builder()
                .keys(keys.stream()
                        .map(key -> key.primaryKeyMap(table.tableSchema()))
                        .toList())
                .consistentRead(true)
                .build();
        return client.batchGetItemPaginator(get -> get.requestItems(Map.of(table.tableName(), wanted))).stream()
                .flatMap(page -> page.responses().values().stream().flatMap(List::stream))
                .map(table.tableSchema()::mapToItem);
    }

    public Stream<R> partition(String partition) {
        QueryConditional all = QueryConditional.keyEqualTo(key(partition));
        return table.query(query -> query.queryConditional(all).consistentRead(true)).items().stream();
    }

    /** The rows whose sort key begins with the prefix. With attributes named, only those are filled in. */
    public Stream<R> under(String partition, String prefix, String... attributes) {
        QueryConditional under = QueryConditional.sortBeginsWith(key(partition, prefix));
        return table
                .query(query ->
                        query.queryConditional(under).consistentRead(true).attributesToProject(attributes))
                .items()
                .stream();
    }

    /** An index cannot be read consistently. */
    public DynamoDbIndex<R> index(String name) {
        return table.index(name);
    }

    public void put(R row) {
        table.putItem(row);
    }

    public boolean putIfAbsent(R row) {
        return putIf(
                row,
                condition(
                        "attribute_not_exists(#guard)",
                        table.tableSchema().tableMetadata().primaryPartitionKey()));
    }

    /** Replaces the row only while it has that attribute. */
    public boolean putIfAttributeExists(R row, String attribute) {
        return putIf(row, condition("attribute_exists(#guard)", attribute));
    }

    /** Replaces the row only while its attribute has the expected value. */
    public boolean putIfUnchanged(R row, String attribute, AttributeValue expected) {
        return putIf(row, condition("#guard = :expected", attribute).putExpressionValue(":expected", expected));
    }

    private static Expression.Builder condition(String expression, String guard) {
        return Expression.builder().expression(expression).putExpressionName("#guard", guard);
    }

    private boolean putIf(R row, Expression.Builder condition) {
        try {
            table.putItem(put -> put.item(row).conditionExpression(condition.build()));
            return true;
        } catch (ConditionalCheckFailedException failed) {
            return false;
        }
    }

    public void delete(Key key) {
        table.deleteItem(key);
    }
}
