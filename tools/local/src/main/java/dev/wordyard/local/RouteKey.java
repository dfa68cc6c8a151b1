package dev.wordyard.local;

import dev.wordyard.lambda.PathPattern;
import java.util.Comparator;

/** A route of API Gateway: a method or {@code ANY}, and a path pattern. */
public record RouteKey(String method, String path) {
    private static final String ANY = "ANY";

    /** Of two routes that fit a request, the one that API Gateway chooses comes first. */
    static final Comparator<RouteKey> BY_PRIORITY = Comparator.comparing(RouteKey::path, PathPattern::compare)
            .thenComparing(route -> route.method().equals(ANY));

    boolean fits(String requestMethod, String requestPath) {
        return (method.equals(ANY) || method.equals(requestMethod))
                && PathPattern.match(path, requestPath).isPresent();
    }

    @Override
    public String toString() {
        return method + " " + path;
    }
}
