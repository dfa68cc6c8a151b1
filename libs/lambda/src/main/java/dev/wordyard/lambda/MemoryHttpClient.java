package dev.wordyard.lambda;

import dev.wordyard.core.json.Json;
import dev.wordyard.core.json.JsonRecord;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import software.amazon.awssdk.http.AbortableInputStream;
import software.amazon.awssdk.http.ExecutableHttpRequest;
import software.amazon.awssdk.http.HttpExecuteRequest;
import software.amazon.awssdk.http.HttpExecuteResponse;
import software.amazon.awssdk.http.SdkHttpClient;
import software.amazon.awssdk.http.SdkHttpResponse;

/**
 * Answers the SDK's requests from memory, giving back what was put.
 *
 * <p>Priming needs this to load and compile the whole write path while it leaves the tables alone. It evaluates no
 * condition and finds nothing by query, so it is no database to test against.
 */
final class MemoryHttpClient implements SdkHttpClient {
    /** The names are DynamoDB's. */
    private record Call(Optional<Object> Item, Optional<Object> Key) implements JsonRecord {}

    private record Reply(Optional<Map<?, ?>> Item, List<Object> Items, int Count) implements JsonRecord {}

    private final Deque<Map<?, ?>> newestFirst = new ArrayDeque<>();

    @Override
    public ExecutableHttpRequest prepareRequest(HttpExecuteRequest request) {
        return new ExecutableHttpRequest() {
            @Override
            public HttpExecuteResponse call() throws IOException {
                try (InputStream sent =
                        request.contentStreamProvider().orElseThrow().newStream()) {
                    Call call = Json.read(new String(sent.readAllBytes(), StandardCharsets.UTF_8), Call.class);
                    byte[] reply = Json.write(answer(call)).getBytes(StandardCharsets.UTF_8);
                    return HttpExecuteResponse.builder()
                            .response(SdkHttpResponse.builder().statusCode(200).build())
                            .responseBody(AbortableInputStream.create(new ByteArrayInputStream(reply)))
                            .build();
                }
            }

            @Override
            public void abort() {}
        };
    }

    private Reply answer(Call call) {
        call.Item().ifPresent(item -> newestFirst.addFirst((Map<?, ?>) item));
        Optional<Map<?, ?>> found = call.Key()
                .flatMap(key -> newestFirst.stream()
                        .filter(item -> item.entrySet().containsAll(((Map<?, ?>) key).entrySet()))
                        .findFirst());
        return new Reply(found, List.of(), 0);
    }

    @Override
    public void close() {}
}
