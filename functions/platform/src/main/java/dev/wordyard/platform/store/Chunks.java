package dev.wordyard.platform.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import software.amazon.awssdk.core.SdkBytes;

/** Text, compressed and cut into pieces that each fit a DynamoDB item. */
final class Chunks {
    private static final int CHUNK_BYTES = 256 * 1024;

    private Chunks() {}

    static List<SdkBytes> split(String text) {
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

    static String join(List<SdkBytes> chunks) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        chunks.forEach(chunk -> packed.writeBytes(chunk.asByteArrayUnsafe()));
        try (InputStream gzip = new GZIPInputStream(new ByteArrayInputStream(packed.toByteArray()))) {
            return new String(gzip.readAllBytes(), UTF_8);
        } catch (IOException corrupt) {
            throw new UncheckedIOException(corrupt);
        }
    }
}
