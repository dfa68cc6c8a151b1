package dev.wordyard.platform.games;

import dev.wordyard.platform.http.ApiException;
import dev.wordyard.platform.http.Request;
import dev.wordyard.platform.runtime.Digest;
import dev.wordyard.platform.runtime.Entropy;
import dev.wordyard.platform.store.Receipts;
import dev.wordyard.platform.store.Receipts.Receipt;
import dev.wordyard.platform.store.StoredGame;
import java.util.Optional;

/** How a move is known again: by the client's Idempotency-Key, or else by a key made for this request alone. */
record MoveId(Digest key, Digest content, boolean fromClient) {
    static MoveId of(Request request) {
        Optional<String> given = request.idempotencyKey();
        return new MoveId(Digest.of(given.orElseGet(Entropy::id)), request.fingerprint(), given.isPresent());
    }

    /** Whether this move was correct, if the game has counted it already. */
    Optional<Boolean> outcomeIn(StoredGame game) {
        Optional<Receipt> receipt = game.receipts().find(key, content);
        if (receipt.isPresent() && !receipt.get().sameContent()) {
            throw ApiException.keyReused();
        }
        return receipt.map(Receipt::correct);
    }

    Receipts notedIn(StoredGame game, boolean correct) {
        return game.receipts().with(key, content, correct);
    }
}
