package dev.wordyard.benchmarks.moves;

import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPEvent;
import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPResponse;
import dev.wordyard.guess.GuessHandler;
import dev.wordyard.lambda.ApiFunction;
import dev.wordyard.lambda.Events;
import java.nio.charset.StandardCharsets;
import java.util.Map;

/** Makes one guess in a fresh JVM and prints its milliseconds. Arguments: a game's id, and "primed" or "cold". */
public final class Guesser {
    private Guesser() {}

    public static void main(String[] arguments) {
        GuessHandler handler = new GuessHandler();
        if (arguments[1].equals("primed")) {
            handler.prime();
        }
        System.out.println("ms " + guess(handler, arguments[0]));
        Runtime.getRuntime().halt(0);
    }

    /** A miss with a key, which is judged and written like any move and can be repeated for ever. */
    static double guess(ApiFunction handler, String gameId) {
        byte[] body = "{\"word\": \"QQQ\"}".getBytes(StandardCharsets.UTF_8);
        Map<String, String> headers = Map.of("idempotency-key", Long.toString(System.nanoTime()));
        APIGatewayV2HTTPEvent event = Events.of("POST", "/api/game/" + gameId + "/guess", headers, body, "127.0.0.1");
        long began = System.nanoTime();
        APIGatewayV2HTTPResponse reply = handler.handleRequest(event, null);
        if (reply.getStatusCode() != 200) {
            throw new IllegalStateException(reply.getBody());
        }
        return (System.nanoTime() - began) / 1e6;
    }
}
