package dev.wordyard.platform.store;

import java.util.Map;
import software.amazon.awssdk.enhanced.dynamodb.DynamoDbTable;
import software.amazon.awssdk.enhanced.dynamodb.Expression;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.ConditionalCheckFailedException;

/** Conditional writes. False means that the condition failed, perhaps on this very write's first attempt. */
public final class Writes {
    private Writes() {}

    public static <T> boolean putIfAbsent(DynamoDbTable<T> table, T item) {
        Expression absent = Expression.builder()
                .expression("attribute_not_exists(#key)")
                .expressionNames(
                        Map.of("#key", table.tableSchema().tableMetadata().primaryPartitionKey()))
                .build();
        return putIf(table, item, absent);
    }

    /** Replaces the item only while its attribute has the expected value. */
    public static <T> boolean putIfUnchanged(
            DynamoDbTable<T> table, T item, String attribute, AttributeValue expected) {
        Expression unchanged = Expression.builder()
                .expression("#guard = :expected")
                .expressionNames(Map.of("#guard", attribute))
                .expressionValues(Map.of(":expected", expected))
                .build();
        return putIf(table, item, unchanged);
    }

    public static <T> boolean putIf(DynamoDbTable<T> table, T item, Expression condition) {
        try {
            table.putItem(put -> put.item(item).conditionExpression(condition));
            return true;
        } catch (ConditionalCheckFailedException failed) {
            return false;
        }
    }
}
