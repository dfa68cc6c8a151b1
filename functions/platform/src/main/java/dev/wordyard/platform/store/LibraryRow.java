package dev.wordyard.platform.store;

import static software.amazon.awssdk.enhanced.dynamodb.mapper.StaticAttributeTags.primaryPartitionKey;
import static software.amazon.awssdk.enhanced.dynamodb.mapper.StaticAttributeTags.primarySortKey;

import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.enhanced.dynamodb.TableSchema;
import software.amazon.awssdk.enhanced.dynamodb.mapper.StaticTableSchema;

/** An item of the library table: a manifest, a chunk or a claim. See {@link Shelf}. */
final class LibraryRow {
    static final String VERSION = "version";
    static final int FORMAT = 1;
    static final TableSchema<LibraryRow> SCHEMA = StaticTableSchema.builder(LibraryRow.class)
            .newItemSupplier(LibraryRow::new)
            .addAttribute(
                    String.class,
                    a -> a.name("pk")
                            .getter(r -> r.pk)
                            .setter((r, v) -> r.pk = v)
                            .tags(primaryPartitionKey()))
            .addAttribute(
                    String.class,
                    a -> a.name("sk")
                            .getter(r -> r.sk)
                            .setter((r, v) -> r.sk = v)
                            .tags(primarySortKey()))
            .addAttribute(
                    Integer.class, a -> a.name("format").getter(r -> r.format).setter((r, v) -> r.format = v))
            .addAttribute(
                    String.class, a -> a.name(VERSION).getter(r -> r.version).setter((r, v) -> r.version = v))
            .addAttribute(String.class, a -> a.name("json").getter(r -> r.json).setter((r, v) -> r.json = v))
            .addAttribute(
                    SdkBytes.class, a -> a.name("bytes").getter(r -> r.bytes).setter((r, v) -> r.bytes = v))
            .build();

    String pk = "";
    String sk = "";
    int format = FORMAT;
    String version = "-";
    String json = "{}";

    @Nullable
    SdkBytes bytes;

    static LibraryRow at(String pk, String sk) {
        LibraryRow row = new LibraryRow();
        row.pk = pk;
        row.sk = sk;
        return row;
    }
}
