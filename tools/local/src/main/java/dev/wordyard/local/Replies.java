package dev.wordyard.local;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.util.Map;

/** Sends a whole reply through the JDK's HTTP server. */
public final class Replies {
    private static final int NO_BODY = -1;

    private Replies() {}

    public static void send(HttpExchange exchange, int status, Map<String, String> headers, byte[] body)
            throws IOException {
        try (exchange) {
            headers.forEach(exchange.getResponseHeaders()::set);
            boolean empty = body.length == 0 || exchange.getRequestMethod().equals("HEAD");
            exchange.sendResponseHeaders(status, empty ? NO_BODY : body.length);
            if (!empty) {
                exchange.getResponseBody().write(body);
            }
        }
    }
}
