package dev.wordyard.core;

import java.util.Optional;

/** Whoever sent a request: a player, or someone without a token. */
public record Caller(Optional<PlayerId> player) {
    public static final Caller ANONYMOUS = new Caller(Optional.empty());

    public static Caller of(PlayerId player) {
        return new Caller(Optional.of(player));
    }

    public PlayerId requirePlayer() {
        return player.orElseThrow(
                () -> new Refusal(ErrorCode.TOKEN_REQUIRED, "This needs a token from POST /api/players."));
    }

    /** Refuses everyone but the owner of a thing, such as a "game". */
    public void requireOwner(PlayerId owner, String thing) {
        if (!requirePlayer().equals(owner)) {
            throw Refusal.forbidden(thing);
        }
    }
}
