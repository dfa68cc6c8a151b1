package dev.wordyard.core;

import java.util.Locale;

/** A request that is not carried out: a stable code, and a sentence that names the cause. It knows nothing of HTTP. */
public class Refusal extends RuntimeException {
    private final ErrorCode code;
    private final String sentence;

    public Refusal(ErrorCode code, String sentence) {
        super(sentence);
        this.code = code;
        this.sentence = sentence;
    }

    /** Takes a code such as {@code GAME_NOT_FOUND}, whose name says what is missing. */
    public static Refusal notFound(ErrorCode code) {
        String thing =
                code.name().toLowerCase(Locale.ROOT).replace("_not_found", "").replace('_', ' ');
        return new Refusal(code, "There is no such " + thing + ".");
    }

    /** The thing, such as "game", is another player's. */
    public static Refusal forbidden(String thing) {
        return new Refusal(ErrorCode.NOT_YOURS, "That " + thing + " belongs to another player.");
    }

    public static Refusal keyReused() {
        return new Refusal(
                ErrorCode.IDEMPOTENCY_KEY_REUSED, "That Idempotency-Key was already used for another request.");
    }

    public ErrorCode code() {
        return code;
    }

    public String sentence() {
        return sentence;
    }
}
