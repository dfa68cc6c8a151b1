package dev.wordyard.tests.support;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A client of the API. A body is JSON text, raw bytes, or anything that Jackson can write, such as a map. */
public record Api(URI address, Map<String, String> headers, Runnable afterEachCall) {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    public static Api at(URI address) {
        return new Api(address, Map.of(), () -> {});
    }

    public Api newPlayer() {
        return withToken(post("/api/players").get("token").asText());
    }

    public Api withToken(String token) {
        return withHeader("Authorization", "Bearer " + token);
    }

    public Api withKey(String idempotencyKey) {
        return withHeader("Idempotency-Key", idempotencyKey);
    }

    public Api withHeader(String name, String value) {
        Map<String, String> more = new HashMap<>(headers);
        more.put(name, value);
        return new Api(address, more, afterEachCall);
    }

    /** Saves a list of this player's, and gives its id. */
    public String saveList(String name, List<Map<String, String>> entries) {
        return post("/api/lists", Map.of("name", name, "entries", entries))
                .get("id")
                .asText();
    }

    /** Where a game of any type is played. */
    public static String pathOf(JsonNode game) {
        return (game.get("type").asText().equals("hangman") ? "/api/hangman/" : "/api/game/")
                + game.get("id").asText();
    }

    /** Asserts a 200, as do both forms of post. */
    public JsonNode get(String path) {
        return send("GET", path).ok();
    }

    public JsonNode post(String path) {
        return send("POST", path).ok();
    }

    public JsonNode post(String path, Object body) {
        return send("POST", path, body).ok();
    }

    public Reply send(String method, String path) {
        return send(method, path, "");
    }

    public Reply send(String method, String path, Object body) {
        try {
            HttpRequest.Builder request = HttpRequest.newBuilder(address.resolve(path))
                    .timeout(Duration.ofSeconds(60))
                    .header("Content-Type", "application/json")
                    .method(method, HttpRequest.BodyPublishers.ofByteArray(bytesOf(body)));
            headers.forEach(request::setHeader);
            Reply reply = new Reply(HTTP.send(request.build(), HttpResponse.BodyHandlers.ofByteArray()));
            afterEachCall.run();
            Contract.check(reply);
            return reply;
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        } catch (InterruptedException interrupted) {
            throw new IllegalStateException(interrupted);
        }
    }

    private static byte[] bytesOf(Object body) throws IOException {
        if (body instanceof byte[] bytes) {
            return bytes;
        }
        return body instanceof String json
                ? json.getBytes(StandardCharsets.UTF_8)
                : Reply.MAPPER.writeValueAsBytes(body);
    }
}
