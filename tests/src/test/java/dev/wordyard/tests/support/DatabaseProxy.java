package dev.wordyard.tests.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import dev.wordyard.local.Replies;
import dev.wordyard.local.WebServer;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/** Stands between the functions and a real database, to watch their calls and to spoil some. */
public final class DatabaseProxy implements AutoCloseable {
    public enum Fault {
        NONE,
        THROTTLE,
        SERVER_ERROR,
        /** As IAM answers while a new role propagates. */
        DENY,
        /** The connection closes before the call reaches the database. */
        HANG_UP,
        /** No answer comes, and the call never reaches the database. */
        SILENCE,
        /** The call takes effect, and then the connection closes. */
        LOSE_REPLY,
        /** The call takes effect, and is answered with a 500. */
        ERROR_AFTER_WRITE,
        /** The call takes effect only after its sender has stopped waiting. */
        LAND_LATE
    }

    private static final String JSON = "application/x-amz-json-1.0";
    private static final Duration BEYOND_PATIENCE = Duration.ofMillis(1300);

    private final URI database;
    private final Consumer<DatabaseCall> watcher;
    private final WebServer server = WebServer.bind("127.0.0.1", 0);
    private volatile Function<DatabaseCall, Fault> plan = call -> Fault.NONE;

    public DatabaseProxy(URI database, Consumer<DatabaseCall> watcher) {
        this.database = database;
        this.watcher = watcher;
        server.serve(this::handle);
    }

    public URI endpoint() {
        return server.address();
    }

    public void spoil(Function<DatabaseCall, Fault> newPlan) {
        plan = newPlan;
    }

    public void spoilNext(Predicate<DatabaseCall> which, Fault fault) {
        AtomicBoolean armed = new AtomicBoolean(true);
        spoil(call -> which.test(call) && armed.getAndSet(false) ? fault : Fault.NONE);
    }

    public void heal() {
        spoil(call -> Fault.NONE);
    }

    private void handle(HttpExchange exchange) throws IOException {
        byte[] body = exchange.getRequestBody().readAllBytes();
        DatabaseCall call = new DatabaseCall(
                exchange.getRequestHeaders().getFirst("User-Agent").replaceAll(".*\\bapp/(\\w+).*", "$1"),
                exchange.getRequestHeaders().getFirst("X-Amz-Target").replaceAll(".*\\.", ""),
                Reply.parse(new String(body, UTF_8)));
        watcher.accept(call);
        Fault fault = plan.apply(call);
        if (fault == Fault.SILENCE || fault == Fault.LAND_LATE) {
            LockSupport.parkNanos(BEYOND_PATIENCE.toNanos());
        }
        boolean lands = List.of(Fault.NONE, Fault.LOSE_REPLY, Fault.ERROR_AFTER_WRITE, Fault.LAND_LATE)
                .contains(fault);
        Answer answer = lands ? forward(exchange, body) : null;
        switch (fault) {
            case NONE -> answer.sendTo(exchange);
            case THROTTLE ->
                error(400, "ProvisionedThroughputExceededException").sendTo(exchange);
            case DENY -> error(400, "AccessDeniedException").sendTo(exchange);
            case SERVER_ERROR, ERROR_AFTER_WRITE ->
                error(500, "InternalServerError").sendTo(exchange);
            case HANG_UP, SILENCE, LOSE_REPLY, LAND_LATE -> throw new IOException("Closes the connection");
        }
    }

    private Answer forward(HttpExchange exchange, byte[] body) throws IOException {
        HttpURLConnection connection = (HttpURLConnection) database.toURL().openConnection();
        for (String name : List.of("Content-Type", "X-Amz-Target", "X-Amz-Date", "Authorization")) {
            connection.setRequestProperty(name, exchange.getRequestHeaders().getFirst(name));
        }
        connection.setDoOutput(true);
        connection.getOutputStream().write(body);
        int status = connection.getResponseCode();
        try (InputStream reply = status < 400 ? connection.getInputStream() : connection.getErrorStream()) {
            return new Answer(status, new String(reply.readAllBytes(), UTF_8));
        }
    }

    private static Answer error(int status, String type) {
        return new Answer(status, "{\"__type\":\"com.amazonaws.dynamodb.v20120810#" + type + "\"}");
    }

    private record Answer(int status, String body) {
        void sendTo(HttpExchange exchange) throws IOException {
            Replies.send(exchange, status, Map.of("Content-Type", JSON), body.getBytes(UTF_8));
        }
    }

    @Override
    public void close() {
        server.close();
    }
}
