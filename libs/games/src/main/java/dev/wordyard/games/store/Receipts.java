package dev.wordyard.games.store;

import dev.wordyard.core.Digest;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A game's memory of its last moves, eight bytes each, by which a move that comes again is recognised.
 *
 * <p>A receipt is 40 bits of the move's key, 23 bits of its content and whether it was correct.
 */
public record Receipts(List<Long> packed) {
    public static final Receipts NONE = new Receipts(List.of());

    // More would push a default game past the 1 KB by which DynamoDB bills a write.
    private static final int KEPT = 32;
    private static final int KEY_BITS = 40;
    private static final int CONTENT_BITS = 23;

    /** What was noted under a key. */
    public record Receipt(boolean sameContent, boolean correct) {}

    public Receipts {
        packed = List.copyOf(packed);
    }

    public Optional<Receipt> find(Digest key, Digest content) {
        long wanted = pack(key, content, false);
        for (long noted : packed) {
            if ((noted ^ wanted) >>> (CONTENT_BITS + 1) == 0) {
                return Optional.of(new Receipt((noted ^ wanted) >>> 1 == 0, (noted & 1) == 1));
            }
        }
        return Optional.empty();
    }

    public Receipts with(Digest key, Digest content, boolean correct) {
        List<Long> kept = new ArrayList<>(packed.subList(Math.max(0, packed.size() - KEPT + 1), packed.size()));
        kept.add(pack(key, content, correct));
        return new Receipts(kept);
    }

    private static long pack(Digest key, Digest content, boolean correct) {
        return (key.bits(KEY_BITS) << (CONTENT_BITS + 1)) | (content.bits(CONTENT_BITS) << 1) | (correct ? 1 : 0);
    }

    static Receipts fromBytes(ByteBuffer bytes) {
        List<Long> packed = new ArrayList<>();
        while (bytes.hasRemaining()) {
            packed.add(bytes.getLong());
        }
        return new Receipts(packed);
    }

    byte[] toBytes() {
        ByteBuffer bytes = ByteBuffer.allocate(packed.size() * Long.BYTES);
        packed.forEach(bytes::putLong);
        return bytes.array();
    }
}
