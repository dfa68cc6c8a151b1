package dev.wordyard.local;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Refusal;
import dev.wordyard.lambda.ErrorResponses;
import dev.wordyard.lambda.Response;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Passes API requests on to {@code sam local start-api}. */
record Forwarder(URI target) implements HttpHandler {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final String PER_CONNECTION = "(?i)connection|content-length|expect|host|upgrade|transfer-encoding";

    @Override
    public void handle(HttpExchange exchange) throws IOException {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(target.toString() + exchange.getRequestURI()))
                .method(
                        exchange.getRequestMethod(),
                        HttpRequest.BodyPublishers.ofByteArray(
                                exchange.getRequestBody().readAllBytes()));
        passable(exchange.getRequestHeaders()).forEach(request::header);
        try {
            HttpResponse<byte[]> reply = HTTP.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
            Replies.send(exchange, reply.statusCode(), passable(reply.headers().map()), reply.body());
        } catch (IOException | InterruptedException notUp) {
            Response refusal = ErrorResponses.of(new Refusal(ErrorCode.UNAVAILABLE, "SAM is not answering yet."));
            Replies.send(
                    exchange,
                    refusal.status(),
                    refusal.headers(),
                    refusal.body().getBytes(StandardCharsets.UTF_8));
        }
    }

    private static Map<String, String> passable(Map<String, List<String>> headers) {
        Map<String, String> kept = new HashMap<>();
        headers.forEach((name, values) -> kept.put(name, String.join(",", values)));
        kept.keySet().removeIf(name -> name.matches(PER_CONNECTION));
        return kept;
    }
}
