package dev.wordyard.lambda;

import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPEvent;
import java.util.List;
import java.util.Map;

/** Lets pages on the operator's chosen origins call the API. */
final class Cors {
    private final List<String> origins;

    /** Takes origins between commas, or {@code *} for all. */
    Cors(String origins) {
        this.origins = List.of(origins.split("\\s*,\\s*"));
    }

    Response allow(APIGatewayV2HTTPEvent event, Response response) {
        String origin = Request.headersOf(event).getOrDefault("Origin", "");
        if (origin.isEmpty() || !(origins.contains(origin) || origins.contains("*"))) {
            return response;
        }
        return response.withHeaders(Map.of(
                "Access-Control-Allow-Origin", origins.contains(origin) ? origin : "*",
                "Access-Control-Allow-Methods", "GET, POST, PUT, DELETE",
                "Access-Control-Allow-Headers", "Authorization, Content-Type, Idempotency-Key",
                "Access-Control-Expose-Headers", "Content-Disposition, Retry-After, Puzzle-Layouts",
                "Access-Control-Max-Age", "7200",
                "Vary", "Origin"));
    }
}
