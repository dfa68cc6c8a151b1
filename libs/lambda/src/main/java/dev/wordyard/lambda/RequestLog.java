package dev.wordyard.lambda;

import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPEvent;
import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Refusal;
import dev.wordyard.core.json.Json;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.core.json.OmitIfEmpty;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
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

    private record Line(
            @Nullable String requestId,
            String route,
            Optional<ErrorCode> code,
            @OmitIfEmpty List<Fault> faults,
            int status,
            double ms)
            implements JsonRecord {}

    private record Fault(String type, Optional<String> awsCode, List<String> at) implements JsonRecord {}

    private final long began = System.nanoTime();
    private final @Nullable String requestId;
    private String route = "unknown";
    private Optional<Refusal> refusal = Optional.empty();

    RequestLog(APIGatewayV2HTTPEvent event) {
        requestId = event.getRequestContext().getRequestId();
    }

    void matched(Route matched) {
        route = matched.toString();
    }

    void failed(Refusal cause) {
        refusal = Optional.of(cause);
    }

    String line(Response response) {
        double millis = Math.round((System.nanoTime() - began) / 1e5) / 10.0;
        List<Fault> faults = response.status() < 500
                ? List.of()
                : refusal.map(RequestLog::causesOf).orElse(List.of());
        return Json.write(new Line(requestId, route, refusal.map(Refusal::code), faults, response.status(), millis));
    }

    private static List<Fault> causesOf(Refusal refusal) {
        return Stream.iterate(refusal.getCause(), Objects::nonNull, Throwable::getCause)
                .limit(CAUSES)
                .map(RequestLog::describe)
                .toList();
    }

    private static Fault describe(Throwable fault) {
        Optional<String> awsCode = fault instanceof AwsServiceException service && service.awsErrorDetails() != null
                ? Optional.ofNullable(service.awsErrorDetails().errorCode())
                : Optional.empty();
        return new Fault(
                fault.getClass().getName(),
                awsCode,
                Arrays.stream(fault.getStackTrace())
                        .limit(FRAMES)
                        .map(String::valueOf)
                        .toList());
    }
}
