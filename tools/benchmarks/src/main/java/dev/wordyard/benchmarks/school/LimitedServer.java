package dev.wordyard.benchmarks.school;

import dev.wordyard.lambda.ApiFunction;
import dev.wordyard.local.Gateway;
import dev.wordyard.local.Tables;
import dev.wordyard.local.Template;
import dev.wordyard.local.Throttle;
import dev.wordyard.local.WebServer;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Optional;

/**
 * The API as {@code scripts/run --rate-limits} serves it, on a clock that a request may set. It prints its address.
 * Arguments: the project's folder, the database's address, the scale, and a file for the request log.
 */
public final class LimitedServer {
    private LimitedServer() {}

    public static void main(String[] arguments) throws IOException {
        Template template = Template.of(Path.of(arguments[0]));
        WebServer server = WebServer.bind("127.0.0.1", 0);
        URI database = URI.create(arguments[1]);
        Tables.createMissing(template, database);
        SettableClock clock = new SettableClock();
        PrintStream log = new PrintStream(arguments[3], StandardCharsets.UTF_8);
        Gateway gateway = new Gateway(template, Tables.variablesFor(database), clock, log::println);
        gateway.throttle(Throttle.allOf(template, arguments[2]), clock);
        gateway.functions().forEach(ApiFunction::prime);
        server.serve(exchange -> {
            clock.simulated = Optional.ofNullable(exchange.getRequestHeaders().getFirst("X-Simulated-Time"))
                    .map(millis -> Instant.ofEpochMilli(Long.parseLong(millis)));
            gateway.handle(exchange);
        });
        System.out.println(server.address());
    }

    private static final class SettableClock extends Clock {
        volatile Optional<Instant> simulated = Optional.empty();

        @Override
        public Instant instant() {
            return simulated.orElseGet(Instant::now);
        }

        @Override
        public ZoneId getZone() {
            return ZoneOffset.UTC;
        }

        @Override
        public Clock withZone(ZoneId zone) {
            throw new UnsupportedOperationException("The functions use UTC alone");
        }
    }
}
