package dev.wordyard.local;

import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPEvent;
import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPResponse;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Refusal;
import dev.wordyard.core.Settings;
import dev.wordyard.lambda.ApiFunction;
import dev.wordyard.lambda.ErrorResponses;
import dev.wordyard.lambda.Events;
import dev.wordyard.lambda.Platform;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** Stands in for API Gateway and Lambda: turns HTTP into events for the template's real handler classes. */
public final class Gateway implements HttpHandler {
    private static final int LAMBDA_PAYLOAD_BYTES = 6 * 1024 * 1024;

    /** API Gateway's own reply, which has no code, Retry-After or CORS header. */
    private static final APIGatewayV2HTTPResponse THROTTLED = APIGatewayV2HTTPResponse.builder()
            .withStatusCode(429)
            .withHeaders(Map.of("Content-Type", "application/json"))
            .withBody("{\"message\":\"Too Many Requests\"}")
            .build();

    private record Mount(RouteKey route, ApiFunction function) {}

    private final List<ApiFunction> functions = new ArrayList<>();
    private final List<Mount> mounts = new ArrayList<>();
    private final Map<RouteKey, TokenBucket> buckets = new ConcurrentHashMap<>();

    /** Each function gets its variables from the template, and then the overrides. */
    public Gateway(Template template, Map<String, String> overrides, Clock clock, Consumer<String> log) {
        for (Template.Function declared : template.functions()) {
            Map<String, String> variables = new HashMap<>(declared.variables());
            variables.put("AWS_LAMBDA_FUNCTION_NAME", declared.name());
            variables.putAll(overrides);
            ApiFunction function = construct(declared.handlerClass(), Platform.of(new Settings(variables), clock, log));
            functions.add(function);
            declared.routes().forEach(route -> mounts.add(new Mount(route, function)));
        }
        mounts.sort(Comparator.comparing(Mount::route, RouteKey.BY_PRIORITY));
    }

    /** Until this is called, no route is throttled. */
    public void throttle(Map<RouteKey, Throttle> throttles, Clock clock) {
        throttles.forEach((route, throttle) -> buckets.put(route, new TokenBucket(throttle, clock)));
    }

    private static ApiFunction construct(String className, Platform platform) {
        try {
            return Class.forName(className)
                    .asSubclass(ApiFunction.class)
                    .getConstructor(Platform.class)
                    .newInstance(platform);
        } catch (ReflectiveOperationException failed) {
            Throwable cause = failed.getCause() == null ? failed : failed.getCause();
            throw new StartupException(className + " did not start: " + cause.getMessage(), failed);
        }
    }

    public List<ApiFunction> functions() {
        return List.copyOf(functions);
    }

    @Override
    public void handle(HttpExchange exchange) throws IOException {
        APIGatewayV2HTTPResponse response = answer(exchange);
        byte[] body = response.getIsBase64Encoded()
                ? Base64.getDecoder().decode(response.getBody())
                : response.getBody().getBytes(StandardCharsets.UTF_8);
        Replies.send(exchange, response.getStatusCode(), response.getHeaders(), body);
    }

    private APIGatewayV2HTTPResponse answer(HttpExchange exchange) throws IOException {
        byte[] body = exchange.getRequestBody().readNBytes(LAMBDA_PAYLOAD_BYTES + 1);
        if (body.length > LAMBDA_PAYLOAD_BYTES) {
            // A client that is still sending would see a broken connection and not the reason.
            exchange.getRequestBody().transferTo(OutputStream.nullOutputStream());
            return ErrorResponses.of(new Refusal(ErrorCode.BODY_TOO_LARGE, "No request may be larger than 6 MB."))
                    .toEvent();
        }
        APIGatewayV2HTTPEvent event = eventOf(exchange, body);
        for (Mount mount : mounts) {
            if (mount.route().fits(exchange.getRequestMethod(), event.getRawPath())) {
                event.setRouteKey(mount.route().toString());
                TokenBucket bucket = buckets.get(mount.route());
                return bucket == null || bucket.take() ? mount.function().handleRequest(event, null) : THROTTLED;
            }
        }
        return ErrorResponses.of(Refusal.notFound(ErrorCode.ROUTE_NOT_FOUND)).toEvent();
    }

    private static APIGatewayV2HTTPEvent eventOf(HttpExchange exchange, byte[] body) {
        Map<String, String> headers = new HashMap<>();
        exchange.getRequestHeaders()
                .forEach((name, values) -> headers.put(name.toLowerCase(Locale.ROOT), String.join(",", values)));
        String query = exchange.getRequestURI().getRawQuery();
        String target = exchange.getRequestURI().getRawPath() + (query == null ? "" : "?" + query);
        String peer = exchange.getRemoteAddress().getAddress().getHostAddress();
        return Events.of(exchange.getRequestMethod(), target, headers, body, peer);
    }
}
