package dev.wordyard.core;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.Base64;
import java.util.UUID;

/** The SHA-256 of some texts, in the shapes that ids and receipts need. */
public final class Digest {
    private final byte[] hash;

    private Digest(byte[] hash) {
        this.hash = hash;
    }

    public static Digest of(String... parts) {
        try {
            MessageDigest sha = MessageDigest.getInstance("SHA-256");
            for (String part : parts) {
                byte[] bytes = part.getBytes(StandardCharsets.UTF_8);
                // The length keeps ("ab", "c") apart from ("a", "bc").
                sha.update(
                        ByteBuffer.allocate(Integer.BYTES).putInt(bytes.length).array());
                sha.update(bytes);
            }
            return new Digest(sha.digest());
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** The first bits, up to 63, as a number that is never negative. */
    public long bits(int count) {
        return ByteBuffer.wrap(hash).getLong() >>> (Long.SIZE - count);
    }

    /** The first bytes in URL-safe base64. */
    public String text(int bytes) {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(Arrays.copyOf(hash, bytes));
    }

    /** An id that looks like any other of {@link Entropy#id}. */
    public String id() {
        ByteBuffer bytes = ByteBuffer.wrap(hash);
        long versioned = (bytes.getLong() & ~0xF000L) | 0x4000L;
        long withVariant = (bytes.getLong() >>> 2) | Long.MIN_VALUE;
        return new UUID(versioned, withVariant).toString();
    }
}
