package dev.wordyard.lambda;

import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPEvent;
import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Refusal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Finds the route for an event.
 *
 * <p>The template sends every method of a path to its function, so that an unknown path or method gets our own 404 or
 * 405 and not API Gateway's.
 */
final class Router {
    /** @param pathValues what stands for each {@code {name}} of the route's path */
    record Match(Route route, Map<String, String> pathValues) {}

    private final List<Route> routes;

    Router(List<Route> routes) {
        this.routes = routes.stream()
                .sorted((first, second) -> PathPattern.compare(first.path(), second.path()))
                .toList();
    }

    Match match(APIGatewayV2HTTPEvent event) {
        for (Route route : routes) {
            Optional<Map<String, String>> values = PathPattern.match(route.path(), event.getRawPath());
            if (values.isPresent()) {
                String method = event.getRequestContext().getHttp().getMethod();
                return new Match(routeFor(method, route.path()), values.get());
            }
        }
        throw Refusal.notFound(ErrorCode.ROUTE_NOT_FOUND);
    }

    private Route routeFor(String method, String path) {
        if (method.equals("OPTIONS")) {
            Response allowed = Response.noContent().withHeaders(Map.of("Allow", methodsOf(path)));
            return Route.uncounted(method, path, request -> allowed);
        }
        String wanted = method.equals("HEAD") ? "GET" : method;
        for (Route route : routes) {
            if (route.path().equals(path) && route.method().equals(wanted)) {
                return route;
            }
        }
        String allowed = methodsOf(path);
        throw new RefusalWithHeader(
                ErrorCode.METHOD_NOT_ALLOWED, "This address only answers " + allowed + ".", "Allow", allowed);
    }

    private String methodsOf(String path) {
        return routes.stream()
                .filter(route -> route.path().equals(path))
                .map(Route::method)
                .collect(Collectors.joining(", "));
    }
}
