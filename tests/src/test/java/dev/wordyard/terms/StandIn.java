package dev.wordyard.terms;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.wordyard.core.json.Fields;
import dev.wordyard.core.json.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** A loopback server in place of a model's service or SSM. It gives its replies in order, and repeats the last. */
final class StandIn implements AutoCloseable {
    interface Reply {
        void send(HttpExchange exchange) throws IOException, InterruptedException;
    }

    record Call(String path, String authorization, Fields body) {}

    static final Reply HANG_UP = HttpExchange::close;
    static final Reply SILENCE = exchange -> Thread.sleep(Long.MAX_VALUE);
    static final Reply TRICKLE = exchange -> {
        exchange.sendResponseHeaders(200, 0);
        while (true) {
            exchange.getResponseBody().write(' ');
            exchange.getResponseBody().flush();
            Thread.sleep(20);
        }
    };

    private final Queue<Reply> replies = new ConcurrentLinkedQueue<>();
    private final List<Call> calls = new CopyOnWriteArrayList<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer server;

    StandIn() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException noPort) {
            throw new UncheckedIOException(noPort);
        }
        server.createContext("/", this::serve);
        server.setExecutor(threads);
        server.start();
    }

    static Reply json(int status, Object body) {
        return exchange -> {
            byte[] bytes = (body instanceof String text ? text : Json.write(body)).getBytes(UTF_8);
            exchange.getResponseHeaders().add("Content-Type", "application/json");
            exchange.sendResponseHeaders(status, bytes.length);
            exchange.getResponseBody().write(bytes);
        };
    }

    void willReply(Reply... inOrder) {
        replies.clear();
        replies.addAll(List.of(inOrder));
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            calls.add(new Call(
                    exchange.getRequestURI().getPath(),
                    exchange.getRequestHeaders().getFirst("Authorization"),
                    Fields.parse(new String(exchange.getRequestBody().readAllBytes(), UTF_8))));
            (replies.size() > 1 ? replies.remove() : replies.element()).send(exchange);
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    String address() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    List<Call> calls() {
        return calls;
    }

    @Override
    public void close() {
        threads.shutdownNow();
        server.stop(0);
    }
}
