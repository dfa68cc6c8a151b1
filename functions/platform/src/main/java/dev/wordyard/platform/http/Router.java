package dev.wordyard.platform.http;

import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPEvent;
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
public final class Router {
    private final List<Route> routes;

    public Router(List<Route> routes) {
        this.routes = routes.stream()
                .sorted((first, second) -> PathPattern.compare(first.path(), second.path()))
                .toList();
    }

    public Request match(APIGatewayV2HTTPEvent event) {
        for (Route route : routes) {
            Optional<Map<String, String>> values = PathPattern.match(route.path(), event.getRawPath());
            if (values.isPresent()) {
                String method = event.getRequestContext().getHttp().getMethod();
                return new Request(event, routeFor(method, route.path()), values.get());
            }
        }
        throw ApiException.notFound("route");
    }

    private Route routeFor(String method, String path) {
        if (method.equals("OPTIONS")) {
            Response allowed = Response.noContent().withHeaders(Map.of("Allow", methodsOf(path)));
            return new Route(method, path, Limits.BODY_BYTES, false, request -> allowed);
        }
        String wanted = method.equals("HEAD") ? "GET" : method;
        for (Route route : routes) {
            if (route.path().equals(path) && route.method().equals(wanted)) {
                return route;
            }
        }
        throw ApiException.methodNotAllowed(methodsOf(path));
    }

    private String methodsOf(String path) {
        return routes.stream()
                .filter(route -> route.path().equals(path))
                .map(Route::method)
                .collect(Collectors.joining(", "));
    }
}
