package dev.wordyard.dynamo;

import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.enhanced.dynamodb.TableSchema;
import software.amazon.awssdk.enhanced.dynamodb.mapper.StaticAttributeTag;
import software.amazon.awssdk.enhanced.dynamodb.mapper.StaticTableSchema;

/** Declares the attributes of a table's rows. Every row is written with its format, and a newer one is never read. */
public final class Schema<R> {
    private final StaticTableSchema.Builder<R> builder;

    private Schema(StaticTableSchema.Builder<R> builder) {
        this.builder = builder;
    }

    /** The format is the version that this release writes. */
    public static <R> Schema<R> of(Class<R> type, Supplier<R> empty, int format) {
        return new Schema<>(StaticTableSchema.builder(type).newItemSupplier(empty))
                .with("format", Integer.class, row -> format, (row, stored) -> checkFormat(stored, format));
    }

    /** After a rollback, rewriting such a row would lose whatever this release does not know of. */
    private static void checkFormat(int stored, int known) {
        if (stored > known) {
            throw new IllegalStateException("An item was stored in format " + stored + " by a newer release");
        }
    }

    /** An attribute is left out of an item where its value is null. */
    public <V> Schema<R> with(
            String name,
            Class<V> type,
            Function<R, @Nullable V> getter,
            BiConsumer<R, V> setter,
            StaticAttributeTag... keys) {
        builder.addAttribute(
                type,
                attribute -> attribute.name(name).getter(getter).setter(setter).tags(keys));
        return this;
    }

    TableSchema<R> build() {
        return builder.build();
    }
}
