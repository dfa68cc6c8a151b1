package dev.wordyard.platform.http;

import dev.wordyard.platform.runtime.Digest;
import dev.wordyard.platform.runtime.Entropy;
import java.util.Optional;

/**
 * What makes a request that creates something safe to send twice.
 *
 * <p>With a token and an Idempotency-Key the id is derived from both, so a repeat finds the first one's item. Put the
 * item only if absent, store the fingerprint in it, and {@link #checkRepeatOf check} it when the item is there already.
 *
 * @param keyed whether an earlier request can have used this id
 */
public record Creation(String id, long fingerprint, boolean keyed) {
    private static final int FINGERPRINT_BITS = 32;

    public static Creation of(Request request) {
        Optional<PlayerId> player = request.player();
        Optional<String> key = request.idempotencyKey();
        if (player.isEmpty() || key.isEmpty()) {
            return new Creation(Entropy.id(), 0, false);
        }
        String id = Digest.of("creation", player.get().value(), key.get()).id();
        return new Creation(id, request.fingerprint().bits(FINGERPRINT_BITS), true);
    }

    public void checkRepeatOf(long storedFingerprint) {
        if (storedFingerprint != fingerprint) {
            throw ApiException.keyReused();
        }
    }
}
