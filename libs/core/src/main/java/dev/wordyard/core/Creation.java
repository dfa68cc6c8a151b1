package dev.wordyard.core;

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

    /** A creation that cannot be recognised when it comes again. */
    public static Creation unkeyed() {
        return new Creation(Entropy.id(), 0, false);
    }

    public static Creation keyed(PlayerId player, String idempotencyKey, Digest request) {
        String id = Digest.of("creation", player.value(), idempotencyKey).id();
        return new Creation(id, request.bits(FINGERPRINT_BITS), true);
    }

    public void checkRepeatOf(long storedFingerprint) {
        if (storedFingerprint != fingerprint) {
            throw Refusal.keyReused();
        }
    }
}
