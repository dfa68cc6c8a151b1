package dev.wordyard.core;

import java.util.Optional;

/**
 * What makes a move safe to send twice: the client's Idempotency-Key, or else a key made for this request alone.
 *
 * @param content the request's fingerprint, which a repeat must share
 */
public record MoveKey(Digest key, Digest content, boolean fromClient) {
    public static MoveKey of(Optional<String> idempotencyKey, Digest content) {
        return new MoveKey(Digest.of(idempotencyKey.orElseGet(Entropy::id)), content, idempotencyKey.isPresent());
    }
}
