package dev.wordyard.platform.http;

import java.util.Map;

/** A refusal on its way to the client: a status, a stable code and a sentence that names the cause. */
public class ApiException extends RuntimeException {
    private final int status;
    private final String code;
    private final String sentence;
    private final Map<String, String> headers;

    protected ApiException(int status, String code, String sentence, Map<String, String> headers) {
        super(sentence);
        this.status = status;
        this.code = code;
        this.sentence = sentence;
        this.headers = headers;
    }

    public static ApiException badRequest(String code, String sentence) {
        return new ApiException(400, code, sentence, Map.of());
    }

    public static ApiException keyReused() {
        return badRequest("idempotency_key_reused", "That Idempotency-Key was already used for another request.");
    }

    static ApiException unauthorized(String code, String sentence) {
        return new ApiException(401, code, sentence, Map.of("WWW-Authenticate", "Bearer"));
    }

    /** The thing, such as "game", is another player's. */
    public static ApiException forbidden(String thing) {
        return new ApiException(403, "not_yours", "That " + thing + " belongs to another player.", Map.of());
    }

    /** There is no such thing. For "game" the code is {@code game_not_found}. */
    public static ApiException notFound(String thing) {
        return new ApiException(404, thing + "_not_found", "There is no such " + thing + ".", Map.of());
    }

    static ApiException methodNotAllowed(String allowed) {
        String sentence = "This address only answers " + allowed + ".";
        return new ApiException(405, "method_not_allowed", sentence, Map.of("Allow", allowed));
    }

    public static ApiException tooLarge(String code, String sentence) {
        return new ApiException(413, code, sentence, Map.of());
    }

    /** The request is well formed, but holds nothing usable. */
    public static ApiException unusable(String code, String sentence) {
        return new ApiException(422, code, sentence, Map.of());
    }

    public static ApiException tooManyRequests(long retrySeconds) {
        String sentence = "Too many requests came from this address. Try again in " + retrySeconds + " seconds.";
        return new ApiException(429, "rate_limited", sentence, Map.of("Retry-After", Long.toString(retrySeconds)));
    }

    /** Our own fault. The cause goes to the log and not to the client. */
    public static ApiException internal(Throwable cause) {
        ApiException internal =
                new ApiException(500, "internal_error", "Something went wrong on the server.", Map.of());
        internal.initCause(cause);
        return internal;
    }

    public int status() {
        return status;
    }

    public String code() {
        return code;
    }

    public Response toResponse() {
        return Response.json(status, Json.object().with("error", sentence).with("code", code))
                .withHeaders(headers);
    }
}
