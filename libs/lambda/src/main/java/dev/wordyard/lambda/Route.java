package dev.wordyard.lambda;

import dev.wordyard.core.Limits;
import java.util.function.Function;

/**
 * A method, a path such as {@code /api/game/{id}}, and what answers them.
 *
 * @param metered whether requests count towards the function's rate limit
 */
public record Route(String method, String path, int maxBodyBytes, boolean metered, Function<Request, Response> action) {
    public static Route get(String path, Function<Request, Response> action) {
        return new Route("GET", path, Limits.BODY_BYTES, false, action);
    }

    public static Route post(String path, Function<Request, Response> action) {
        return new Route("POST", path, Limits.BODY_BYTES, true, action);
    }

    public static Route put(String path, Function<Request, Response> action) {
        return new Route("PUT", path, Limits.BODY_BYTES, true, action);
    }

    public static Route delete(String path, Function<Request, Response> action) {
        return new Route("DELETE", path, Limits.BODY_BYTES, false, action);
    }

    /** A POST that is never rate-limited, since counting it would double its writes. */
    public static Route move(String path, Function<Request, Response> action) {
        return new Route("POST", path, Limits.BODY_BYTES, false, action);
    }

    public Route withBodyLimit(int bytes) {
        return new Route(method, path, bytes, metered, action);
    }

    @Override
    public String toString() {
        return method + " " + path;
    }
}
