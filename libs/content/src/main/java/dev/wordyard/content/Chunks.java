package dev.wordyard.content;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordyard.core.PlayerId;
import dev.wordyard.dynamo.Table;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.enhanced.dynamodb.Key;

/** The content of a {@link ChunkedStore}'s items: text, compressed and cut into pieces that each fit a DynamoDB item. */
final class Chunks {
    private static final int CHUNK_BYTES = 256 * 1024;

    private final Table<LibraryRow> table;
    private final String prefix;

    Chunks(Table<LibraryRow> table, String kind) {
        this.table = table;
        this.prefix = "chunk#" + kind + "#";
    }

    /** Gives the number of chunks. */
    int write(PlayerId owner, String id, String version, String content) {
        List<SdkBytes> chunks = split(content);
        for (int index = 0; index < chunks.size(); index++) {
            LibraryRow row = LibraryRow.at(owner.value(), name(id, version, index));
            row.bytes = chunks.get(index);
            table.put(row);
        }
        return chunks.size();
    }

    /** Nothing when the manifest's version has been replaced or deleted. */
    Optional<String> read(PlayerId owner, Manifest<?> manifest) {
        List<SdkBytes> chunks = new ArrayList<>();
        for (Key key : keysOf(owner, manifest)) {
            Optional<SdkBytes> chunk = table.find(key).map(row -> row.bytes);
            if (chunk.isEmpty()) {
                return Optional.empty();
            }
            chunks.add(chunk.get());
        }
        return Optional.of(join(chunks));
    }

    /** Every deletion takes the first chunk, so that one tells. */
    boolean exist(PlayerId owner, Manifest<?> manifest) {
        return table.find(keysOf(owner, manifest).get(0)).isPresent();
    }

    void delete(PlayerId owner, Manifest<?> manifest) {
        keysOf(owner, manifest).forEach(table::delete);
    }

    /** Deletes every version, those of interrupted writes included. */
    void deleteAll(PlayerId owner, String id) {
        names(owner, prefix + id + "#").toList().forEach(name -> table.delete(Table.key(owner.value(), name)));
    }

    /** The item that each of the player's chunks belongs to. */
    Stream<String> idsOf(PlayerId owner) {
        return names(owner, prefix).map(name -> name.substring(prefix.length()).split("#", 2)[0]);
    }

    private Stream<String> names(PlayerId owner, String start) {
        return table.under(owner.value(), start, "sk").map(row -> row.sk);
    }

    private List<Key> keysOf(PlayerId owner, Manifest<?> manifest) {
        return IntStream.range(0, manifest.chunks())
                .mapToObj(index -> Table.key(owner.value(), name(manifest.id(), manifest.version(), index)))
                .toList();
    }

    private String name(String id, String version, int index) {
        return prefix + id + "#" + version + "#" + index;
    }

    private static List<SdkBytes> split(String text) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream gzip = new GZIPOutputStream(packed)) {
            gzip.write(text.getBytes(UTF_8));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        byte[] bytes = packed.toByteArray();
        List<SdkBytes> chunks = new ArrayList<>();
        for (int start = 0; start < bytes.length; start += CHUNK_BYTES) {
            chunks.add(SdkBytes.fromByteArrayUnsafe(
                    Arrays.copyOfRange(bytes, start, Math.min(bytes.length, start + CHUNK_BYTES))));
        }
        return chunks;
    }

    private static String join(List<SdkBytes> chunks) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        chunks.forEach(chunk -> packed.writeBytes(chunk.asByteArrayUnsafe()));
        try (InputStream gzip = new GZIPInputStream(new ByteArrayInputStream(packed.toByteArray()))) {
            return new String(gzip.readAllBytes(), UTF_8);
        } catch (IOException corrupt) {
            throw new UncheckedIOException(corrupt);
        }
    }
}
