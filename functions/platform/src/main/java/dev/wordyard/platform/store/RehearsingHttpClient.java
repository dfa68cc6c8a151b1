package dev.wordyard.platform.store;

import dev.wordyard.platform.http.Field;
import dev.wordyard.platform.http.Fields;
import dev.wordyard.platform.http.Json;
import dev.wordyard.platform.http.JsonObject;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import software.amazon.awssdk.http.AbortableInputStream;
import software.amazon.awssdk.http.ExecutableHttpRequest;
import software.amazon.awssdk.http.HttpExecuteRequest;
import software.amazon.awssdk.http.HttpExecuteResponse;
import software.amazon.awssdk.http.SdkHttpClient;
import software.amazon.awssdk.http.SdkHttpResponse;

/**
 * Sends the SDK's requests, except during a rehearsal, when it gives back from memory what was put.
 *
 * <p>Priming needs this to load and compile the whole write path while it leaves the tables alone. It evaluates no
 * condition and finds nothing by query, so it is no database to test against.
 */
final class RehearsingHttpClient implements SdkHttpClient {
    private static final ThreadLocal<Deque<Fields>> REHEARSED_ITEMS = new ThreadLocal<>();

    private final SdkHttpClient network;

    RehearsingHttpClient(SdkHttpClient network) {
        this.network = network;
    }

    void rehearse(Runnable work) {
        REHEARSED_ITEMS.set(new ArrayDeque<>());
        try {
            work.run();
        } finally {
            REHEARSED_ITEMS.remove();
        }
    }

    boolean isRehearsing() {
        return REHEARSED_ITEMS.get() != null;
    }

    @Override
    public ExecutableHttpRequest prepareRequest(HttpExecuteRequest request) {
        Deque<Fields> items = REHEARSED_ITEMS.get();
        return items == null ? network.prepareRequest(request) : new Rehearsed(request, items);
    }

    @Override
    public String clientName() {
        return network.clientName();
    }

    @Override
    public void close() {
        network.close();
    }

    private record Rehearsed(HttpExecuteRequest request, Deque<Fields> items) implements ExecutableHttpRequest {
        @Override
        public HttpExecuteResponse call() throws IOException {
            try (InputStream sent =
                    request.contentStreamProvider().orElseThrow().newStream()) {
                Fields call = Json.read(new String(sent.readAllBytes(), StandardCharsets.UTF_8));
                byte[] reply = answer(call).toString().getBytes(StandardCharsets.UTF_8);
                return HttpExecuteResponse.builder()
                        .response(SdkHttpResponse.builder().statusCode(200).build())
                        .responseBody(AbortableInputStream.create(new ByteArrayInputStream(reply)))
                        .build();
            }
        }

        private JsonObject answer(Fields call) {
            call.find("Item").map(Field::object).ifPresent(items::addFirst);
            Optional<Fields> found = call.find("Key")
                    .map(Field::object)
                    .flatMap(key ->
                            items.stream().filter(item -> item.includes(key)).findFirst());
            return Json.object()
                    .withPresent("Item", found)
                    .with("Items", List.of())
                    .with("Count", 0);
        }

        @Override
        public void abort() {}
    }
}
