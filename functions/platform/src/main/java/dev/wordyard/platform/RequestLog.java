package dev.wordyard.platform;

import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPEvent;
import dev.wordyard.platform.http.ApiException;
import dev.wordyard.platform.http.Json;
import dev.wordyard.platform.http.JsonObject;
import dev.wordyard.platform.http.Response;
import dev.wordyard.platform.http.Route;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import software.amazon.awssdk.awscore.exception.AwsServiceException;

/**
 * The one JSON line that a request leaves in the log.
 *
 * <p>It holds nothing that a client sent: the route and not the path, since a game's id is the key to it, and a fault's
 * type and place but not its message, which can quote an answer or a document.
 */
final class RequestLog {
    private static final int FRAMES = 12;
    private static final int CAUSES = 4;

    private final long began = System.nanoTime();
    private final JsonObject line;

    RequestLog(APIGatewayV2HTTPEvent event) {
        line = Json.object()
                .with("requestId", event.getRequestContext().getRequestId())
                .with("route", "unknown");
    }

    void matched(Route route) {
        line.with("route", route.toString());
    }

    void failed(ApiException refusal) {
        line.with("code", refusal.code());
        if (refusal.status() >= 500) {
            line.with(
                    "faults",
                    Stream.iterate(refusal.getCause(), Objects::nonNull, Throwable::getCause)
                            .limit(CAUSES)
                            .map(RequestLog::describe)
                            .toList());
        }
    }

    private static JsonObject describe(Throwable fault) {
        List<String> frames = Arrays.stream(fault.getStackTrace())
                .limit(FRAMES)
                .map(String::valueOf)
                .toList();
        JsonObject description = Json.object().with("type", fault.getClass().getName());
        if (fault instanceof AwsServiceException service && service.awsErrorDetails() != null) {
            description.with("awsCode", service.awsErrorDetails().errorCode());
        }
        return description.with("at", frames);
    }

    String line(Response response) {
        double millis = Math.round((System.nanoTime() - began) / 1e5) / 10.0;
        return line.with("status", response.status()).with("ms", millis).toString();
    }
}
