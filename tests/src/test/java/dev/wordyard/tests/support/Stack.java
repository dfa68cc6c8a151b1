package dev.wordyard.tests.support;

import dev.wordyard.lambda.ApiFunction;
import dev.wordyard.local.Distribution;
import dev.wordyard.local.Gateway;
import dev.wordyard.local.Tables;
import dev.wordyard.local.Throttle;
import dev.wordyard.local.WebServer;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * The real handlers behind HTTP, on dynalite, with a clock that stands still.
 *
 * <p>Every reply is held to docs/openapi.yaml, and every database call to its function's policy in template.yaml.
 */
public final class Stack implements AutoCloseable {
    private static Stack shared;

    private final TestClock clock = new TestClock();
    private final List<String> log = Collections.synchronizedList(new ArrayList<>());
    private final List<String> forbiddenCalls = new CopyOnWriteArrayList<>();
    private final DatabaseProxy proxy;
    private final Gateway gateway;
    private final WebServer server;
    private volatile List<DatabaseCall> recording;

    private Stack(URI database, Map<String, String> variables) {
        proxy = new DatabaseProxy(database, this::watch);
        Map<String, String> overrides = new HashMap<>(Map.of("RATE_LIMIT", "0"));
        overrides.putAll(Tables.variablesFor(proxy.endpoint()));
        overrides.putAll(variables);
        gateway = new Gateway(Project.TEMPLATE, overrides, clock, log::add);
        server = WebServer.bind("127.0.0.1", 0)
                .serve(new Distribution(Project.TEMPLATE, Project.ROOT.resolve("static-site/dist"), gateway));
    }

    /** The stack that most tests use, each as a new player. Tests run one at a time. */
    public static synchronized Stack shared() {
        if (shared == null) {
            shared = with(Map.of());
        }
        return shared;
    }

    /** A stack with its own variables, clock and proxy, on the shared tables. Close it. */
    public static Stack with(Map<String, String> variables) {
        return on(Databases.DYNALITE.endpoint(), variables);
    }

    public static Stack on(URI database, Map<String, String> variables) {
        return new Stack(database, variables);
    }

    private void watch(DatabaseCall call) {
        if (!Policies.allow(call)) {
            forbiddenCalls.add(call.function() + " " + call.operation() + " " + call.table() + " " + call.index());
        }
        List<DatabaseCall> calls = recording;
        if (calls != null) {
            calls.add(call);
        }
    }

    /** From now on, routes are throttled as at this scale, by the stack's clock. */
    public Stack throttledAs(String scale) {
        gateway.throttle(Throttle.allOf(Project.TEMPLATE, scale), clock);
        return this;
    }

    /** A client without a token. */
    public Api api() {
        return new Api(server.address(), Map.of(), this::checkPolicies);
    }

    public Api newPlayer() {
        return api().newPlayer();
    }

    private void checkPolicies() {
        List<String> calls = List.copyOf(forbiddenCalls);
        forbiddenCalls.clear();
        if (!calls.isEmpty()) {
            throw new AssertionError("template.yaml does not allow " + calls);
        }
    }

    /** The database calls that the work causes. */
    public List<DatabaseCall> callsOf(Runnable work) {
        List<DatabaseCall> calls = new CopyOnWriteArrayList<>();
        recording = calls;
        try {
            work.run();
            checkPolicies();
            return calls;
        } finally {
            recording = null;
        }
    }

    public URI address() {
        return server.address();
    }

    public TestClock clock() {
        return clock;
    }

    public DatabaseProxy proxy() {
        return proxy;
    }

    public List<ApiFunction> functions() {
        return gateway.functions();
    }

    public List<String> log() {
        return List.copyOf(log);
    }

    @Override
    public void close() {
        server.close();
        proxy.close();
    }
}
