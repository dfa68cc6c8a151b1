package dev.wordyard.lambda;

import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Limits;
import dev.wordyard.core.Refusal;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * A method, a path such as {@code /api/game/{id}}, and what answers them.
 *
 * @param allowance which of an address's rate limits its requests count towards, if any
 */
public record Route(
        String method,
        String path,
        int maxBodyBytes,
        Optional<Allowance> allowance,
        Function<Request, Response> action) {
    /** Each is counted apart, so that using one up leaves the others. */
    public enum Allowance {
        USUAL(1),
        /** For what a page sends by itself while its user types. */
        TYPING(5);

        /** Of the function's {@code RATE_LIMIT}. */
        final int multiple;

        Allowance(int multiple) {
            this.multiple = multiple;
        }
    }

    public static Route get(String path, Function<Request, Response> action) {
        return uncounted("GET", path, action);
    }

    public static Route post(String path, Function<Request, Response> action) {
        return uncounted("POST", path, action).countedAs(Allowance.USUAL);
    }

    public static Route put(String path, Function<Request, Response> action) {
        return uncounted("PUT", path, action).countedAs(Allowance.USUAL);
    }

    public static Route delete(String path, Function<Request, Response> action) {
        return uncounted("DELETE", path, action);
    }

    /** A POST that is never rate-limited, since counting it would double its writes. */
    public static Route move(String path, Function<Request, Response> action) {
        return uncounted("POST", path, action);
    }

    static Route uncounted(String method, String path, Function<Request, Response> action) {
        return new Route(method, path, Limits.BODY_BYTES, Optional.empty(), action);
    }

    public Route withBodyLimit(int bytes) {
        return new Route(method, path, bytes, allowance, action);
    }

    /** Takes a larger body only if it has a file in {@code contentBase64}. */
    public Route takingAFile() {
        return new Route(method, path, Limits.UPLOAD_BODY_BYTES, allowance, request -> {
            if (request.bodyBytes() > maxBodyBytes && !request.mentions("contentBase64", "content_base64")) {
                throw tooLarge();
            }
            return action.apply(request);
        });
    }

    Refusal tooLarge() {
        return new Refusal(ErrorCode.BODY_TOO_LARGE, "The body may be at most " + maxBodyBytes / 1024 + " KB.");
    }

    public Route countedAs(Allowance chosen) {
        return new Route(method, path, maxBodyBytes, Optional.of(chosen), action);
    }

    /**
     * Lets CloudFront, but no browser, keep the reply to a caller without a token. The path also needs a public cache
     * behaviour in template.yaml.
     */
    public Route cachedFor(Duration time) {
        Map<String, String> shared = Map.of("Cache-Control", "public, max-age=0, s-maxage=" + time.toSeconds());
        return new Route(
                method,
                path,
                maxBodyBytes,
                allowance,
                request -> action.apply(request)
                        .withHeaders(request.caller().player().isEmpty() ? shared : Map.of()));
    }

    @Override
    public String toString() {
        return method + " " + path;
    }
}
