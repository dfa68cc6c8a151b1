package dev.wordyard.local;

import dev.wordyard.lambda.ApiFunction;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Runs the whole stack on one machine. The first argument is the project's folder, and the rest are {@link Options}. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        Path project = Path.of(arguments[0]);
        explaining(() -> run(project, Options.parse(project, List.of(arguments).subList(1, arguments.length))));
    }

    interface Startup {
        void run() throws IOException;
    }

    /** Ends with one line, and no stack trace, when the cause is the developer's to mend. */
    static void explaining(Startup startup) {
        try {
            startup.run();
        } catch (StartupException | IOException explained) {
            System.err.println(explained.getMessage());
            System.exit(1);
        }
    }

    private static void run(Path project, Options options) throws IOException {
        Template template = Template.of(project);
        Map<RouteKey, Throttle> throttles = options.rateLimits()
                ? Throttle.allOf(template, options.scale().orElse(Throttle.defaultScaleOf(template)))
                : Map.of();
        WebServer server = WebServer.bind(options.host(), options.port());
        URI database = options.dynamodb().orElseGet(() -> startDatabase(project, options, "127.0.0.1", 0));
        Tables.createMissing(template, database);
        Gateway gateway =
                new Gateway(template, variables(options, database), Clock.systemUTC(), new LogFile(options.data()));
        gateway.throttle(throttles, Clock.systemUTC());
        // For tools that work on the data of a running copy.
        Files.writeString(options.data().resolve("endpoint"), database.toString());
        options.data().resolve("endpoint").toFile().deleteOnExit();
        server.serve(new Distribution(template, project.resolve("static-site/dist"), gateway));
        System.out.println("Wordyard is ready at " + server.address());
        gateway.functions().forEach(ApiFunction::prime);
    }

    static URI startDatabase(Path project, Options options, String host, int port) {
        RestartingDynalite dynalite =
                new RestartingDynalite(project, options.data().resolve("dynalite"), host, port);
        Runtime.getRuntime().addShutdownHook(new Thread(dynalite::close));
        return dynalite.endpoint();
    }

    /** The shell's variables override the template's, but never so as to lead away from the local tables. */
    private static Map<String, String> variables(Options options, URI database) {
        Map<String, String> variables = new HashMap<>(System.getenv());
        variables.keySet().removeIf(name -> name.endsWith("_TABLE") || name.startsWith("AWS_LAMBDA_"));
        if (!options.rateLimits()) {
            variables.put("RATE_LIMIT", "0");
        }
        options.wordBanks().ifPresent(folder -> variables.put("WORD_BANKS", folder.toString()));
        variables.putAll(Tables.variablesFor(database));
        return variables;
    }
}
