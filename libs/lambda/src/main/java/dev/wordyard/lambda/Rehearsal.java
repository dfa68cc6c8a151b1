package dev.wordyard.lambda;

import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPEvent;
import dev.wordyard.core.Caller;
import dev.wordyard.core.Entropy;
import dev.wordyard.core.Settings;
import dev.wordyard.core.json.Json;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.dynamo.Counters;
import dev.wordyard.dynamo.Database;
import dev.wordyard.dynamo.StoreUnavailableException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import software.amazon.awssdk.awscore.exception.AwsServiceException;

/**
 * A make-believe player, whose requests prime a function. They run on a platform of their own, whose database is in
 * memory and which has no language model, so priming writes nothing, spends nothing and puts no key in a snapshot.
 */
public final class Rehearsal {
    private final Platform platform;
    private final Dispatcher dispatcher;
    private final String token = PlayerTokens.issue();

    Rehearsal(Platform real, Function<Platform, List<Route>> routes) {
        Settings settings = real.settings().with("MODEL_PROVIDER", "none");
        this.platform =
                new Platform(settings, new Database(settings, new MemoryHttpClient()), real.clock(), real.log());
        this.dispatcher = new Dispatcher(platform, routes.apply(platform));
    }

    /** Loads the network's classes by reading an item that does not exist. */
    static void warmUpNetwork(Database database) {
        try {
            new Counters(database).read("warm-up");
        } catch (StoreUnavailableException | AwsServiceException failed) {
            // A new role is refused for some seconds. That must not roll a stack back: the first request will load
            // them.
        }
    }

    /** For a function that must store something before it can be asked about it. */
    public Platform platform() {
        return platform;
    }

    public Caller caller() {
        return PlayerTokens.callerOf(event("GET", "/", ""));
    }

    /** Sends a request that must succeed: one that is refused has gone stale, and no longer warms what it was meant to. */
    public void send(String method, String pathAndQuery, String body) {
        expect(200, method, pathAndQuery, body);
    }

    /** Sends a request that makes something, and gives that thing's id. */
    public String create(String method, String pathAndQuery, String body) {
        return Json.read(expect(200, method, pathAndQuery, body), Created.class).id();
    }

    private record Created(String id) implements JsonRecord {}

    /** Sends a request that must get this status, and gives the reply's body. */
    public String expect(int status, String method, String pathAndQuery, String body) {
        APIGatewayV2HTTPEvent event = event(method, pathAndQuery, body);
        RequestLog log = new RequestLog(event);
        Response response = dispatcher.answer(event, log);
        String line = log.line(response);
        if (response.toEvent().getStatusCode() != status) {
            throw new IllegalStateException("Priming expected " + status + " and got " + line);
        }
        return response.body();
    }

    private APIGatewayV2HTTPEvent event(String method, String pathAndQuery, String body) {
        Map<String, String> headers = Map.of("authorization", "Bearer " + token, "idempotency-key", Entropy.id());
        return Events.of(method, pathAndQuery, headers, body.getBytes(StandardCharsets.UTF_8), "127.0.0.1");
    }
}
