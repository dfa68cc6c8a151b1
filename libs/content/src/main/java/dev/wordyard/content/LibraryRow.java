package dev.wordyard.content;

import static software.amazon.awssdk.enhanced.dynamodb.mapper.StaticAttributeTags.primaryPartitionKey;
import static software.amazon.awssdk.enhanced.dynamodb.mapper.StaticAttributeTags.primarySortKey;

import dev.wordyard.dynamo.Schema;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.SdkBytes;

/** An item of the library table: a manifest, a chunk or a claim. See {@link ChunkedStore}. */
final class LibraryRow {
    static final String VERSION = "version";
    private static final int FORMAT = 1;
    static final Schema<LibraryRow> SCHEMA = Schema.of(LibraryRow.class, LibraryRow::new, FORMAT)
            .with("pk", String.class, row -> row.pk, (row, value) -> row.pk = value, primaryPartitionKey())
            .with("sk", String.class, row -> row.sk, (row, value) -> row.sk = value, primarySortKey())
            .with(VERSION, String.class, row -> row.version, (row, value) -> row.version = value)
            .with("json", String.class, row -> row.json, (row, value) -> row.json = value)
            .with("bytes", SdkBytes.class, row -> row.bytes, (row, value) -> row.bytes = value);

    String pk = "";
    String sk = "";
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
