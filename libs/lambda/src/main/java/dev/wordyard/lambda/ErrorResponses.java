package dev.wordyard.lambda;

import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Refusal;
import dev.wordyard.core.json.JsonRecord;
import java.util.Map;

/** The one place where a refusal becomes a status, headers and a body. */
public final class ErrorResponses {
    private record Body(String error, ErrorCode code) implements JsonRecord {}

    private ErrorResponses() {}

    public static Response of(Refusal refusal) {
        return Response.json(statusOf(refusal.code()), new Body(refusal.sentence(), refusal.code()))
                .withHeaders(headersOf(refusal));
    }

    private static int statusOf(ErrorCode code) {
        return switch (code.kind()) {
            case INVALID -> 400;
            case UNAUTHENTICATED -> 401;
            case FORBIDDEN -> 403;
            case NOT_FOUND -> 404;
            case WRONG_METHOD -> 405;
            case CONFLICT -> 409;
            case TOO_LARGE -> 413;
            case UNUSABLE -> 422;
            case TOO_FREQUENT -> 429;
            case INTERNAL -> 500;
            case UNAVAILABLE_NOW -> 503;
        };
    }

    private static Map<String, String> headersOf(Refusal refusal) {
        if (refusal instanceof RefusalWithHeader withHeader) {
            return withHeader.header();
        }
        return switch (refusal.code().kind()) {
            case UNAUTHENTICATED -> Map.of("WWW-Authenticate", "Bearer");
            case UNAVAILABLE_NOW -> Map.of("Retry-After", "1");
            default -> Map.of();
        };
    }
}
