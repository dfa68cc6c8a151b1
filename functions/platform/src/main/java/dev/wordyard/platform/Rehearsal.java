package dev.wordyard.platform;

import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPEvent;
import dev.wordyard.platform.games.GameKinds;
import dev.wordyard.platform.games.Setup;
import dev.wordyard.platform.http.Events;
import dev.wordyard.platform.http.Json;
import dev.wordyard.platform.http.PlayerTokens;
import dev.wordyard.platform.http.Request;
import dev.wordyard.platform.http.Response;
import dev.wordyard.platform.http.Route;
import dev.wordyard.platform.http.Router;
import dev.wordyard.platform.runtime.Entropy;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** A make-believe player, whose requests prime a function. What it stores lives in memory until the priming ends. */
public final class Rehearsal {
    private final Platform platform;
    private final BiFunction<APIGatewayV2HTTPEvent, RequestLog, Response> function;
    private final String token = PlayerTokens.issue();

    Rehearsal(Platform platform, BiFunction<APIGatewayV2HTTPEvent, RequestLog, Response> function) {
        this.platform = platform;
        this.function = function;
    }

    /** Sends a request to the function. A refusal is a path worth warming too, but a fault stops the deployment. */
    public void send(String method, String pathAndQuery, String body) {
        answer(method, pathAndQuery, body);
    }

    /** Sends a request that makes something, and gives that thing's id. */
    public String create(String method, String pathAndQuery, String body) {
        return Json.read(answer(method, pathAndQuery, body).body()).get("id").text();
    }

    private Response answer(String method, String pathAndQuery, String body) {
        APIGatewayV2HTTPEvent event = event(method, pathAndQuery, body);
        RequestLog log = new RequestLog(event);
        Response response = function.apply(event, log);
        String line = log.line(response);
        if (response.toEvent().getStatusCode() >= 500) {
            throw new IllegalStateException("Priming failed: " + line);
        }
        return response;
    }

    /** The id of a new game of this player's, for a function that plays games but does not make them. */
    public String startGame(GameKinds kinds, String options) {
        Route route = Route.post("/", unused -> Response.noContent());
        Request request = new Router(List.of(route)).match(event("POST", "/", options));
        Setup setup = new Setup(request, request.body(), platform.wordSources());
        return platform.games(kinds)
                .start(request, () -> kinds.create(setup))
                .info()
                .id();
    }

    private APIGatewayV2HTTPEvent event(String method, String pathAndQuery, String body) {
        Map<String, String> headers = Map.of("authorization", "Bearer " + token, "idempotency-key", Entropy.id());
        return Events.of(method, pathAndQuery, headers, body.getBytes(StandardCharsets.UTF_8), "127.0.0.1");
    }
}
