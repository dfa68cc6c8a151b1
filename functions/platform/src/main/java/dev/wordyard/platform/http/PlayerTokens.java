package dev.wordyard.platform.http;

import dev.wordyard.platform.runtime.Digest;
import dev.wordyard.platform.runtime.Entropy;
import java.util.Base64;
import java.util.Optional;

/**
 * A token is 144 secret bits and a checksum.
 *
 * <p>Nothing is stored when one is issued, and nothing is read to check one, so a move stays at one read. The checksum
 * turns a mistyped token into a 401 instead of a stranger with no games.
 */
public final class PlayerTokens {
    private static final int SECRET_BYTES = 18;
    private static final int SECRET_LENGTH = SECRET_BYTES / 3 * 4;
    private static final int CHECKSUM_BYTES = 6;
    private static final int ID_BYTES = 15;

    private PlayerTokens() {}

    public static String issue() {
        return withChecksum(Base64.getUrlEncoder().encodeToString(Entropy.bytes(SECRET_BYTES)));
    }

    static Optional<PlayerId> playerOf(String token) {
        boolean sound = token.length() > SECRET_LENGTH && token.equals(withChecksum(token.substring(0, SECRET_LENGTH)));
        return sound ? Optional.of(new PlayerId(Digest.of("player", token).text(ID_BYTES))) : Optional.empty();
    }

    private static String withChecksum(String secret) {
        return secret + Digest.of("checksum", secret).text(CHECKSUM_BYTES);
    }
}
