package dev.wordyard.lambda;

import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPEvent;
import dev.wordyard.core.Caller;
import dev.wordyard.core.Digest;
import dev.wordyard.core.Entropy;
import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.PlayerId;
import dev.wordyard.core.Refusal;
import java.util.Base64;
import java.util.Optional;

/**
 * A token is 144 secret bits and a checksum.
 *
 * <p>Nothing is stored when one is issued, and nothing is read to check one, so a move stays at one read. The checksum
 * turns a mistyped token into a 401 instead of a stranger with no games.
 */
public final class PlayerTokens {
    private static final String BEARER = "Bearer ";
    private static final int SECRET_BYTES = 18;
    private static final int SECRET_LENGTH = SECRET_BYTES / 3 * 4;
    private static final int CHECKSUM_BYTES = 6;
    private static final int ID_BYTES = 15;

    private PlayerTokens() {}

    public static String issue() {
        return withChecksum(Base64.getUrlEncoder().encodeToString(Entropy.bytes(SECRET_BYTES)));
    }

    /** The token that a secret, such as a pupil's code, always gives. */
    public static String derivedFrom(Digest secret) {
        return withChecksum(secret.text(SECRET_BYTES));
    }

    /** Refuses a token that is not ours, even where none is needed. */
    static Caller callerOf(APIGatewayV2HTTPEvent event) {
        String authorization =
                Request.headersOf(event).getOrDefault("Authorization", "").strip();
        if (authorization.isEmpty()) {
            return Caller.ANONYMOUS;
        }
        boolean bearer = authorization.regionMatches(true, 0, BEARER, 0, BEARER.length());
        return playerOf(bearer ? authorization.substring(BEARER.length()).strip() : "")
                .map(Caller::of)
                .orElseThrow(() -> new Refusal(ErrorCode.INVALID_TOKEN, "That is not a token from POST /api/players."));
    }

    public static Optional<PlayerId> playerOf(String token) {
        boolean sound = token.length() > SECRET_LENGTH && token.equals(withChecksum(token.substring(0, SECRET_LENGTH)));
        return sound ? Optional.of(new PlayerId(Digest.of("player", token).text(ID_BYTES))) : Optional.empty();
    }

    private static String withChecksum(String secret) {
        return secret + Digest.of("checksum", secret).text(CHECKSUM_BYTES);
    }
}
