package dev.wordyard.tests.support;

import dev.wordyard.dynamo.Database;
import dev.wordyard.local.Dynalite;
import dev.wordyard.local.Tables;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;

/** The two servers of the DynamoDB protocol. Store tests run on both, with {@code @EnumSource(Databases.class)}. */
@SuppressWarnings("ImmutableEnumChecker") // Each constant starts its server lazily.
public enum Databases {
    DYNALITE,
    MOTO;

    private static final String MOTO_SERVER = """
            import logging, sys
            from moto.server import ThreadedMotoServer
            logging.disable()
            server = ThreadedMotoServer("127.0.0.1", 0, verbose=False)
            server.start()
            print(server.get_host_and_port()[1], flush=True)
            sys.stdin.read()
            """;

    /** Each server lives for as long as its input is open, which is as long as this reference to it. */
    private Object process;

    private URI endpoint;

    /** Starts the server on first use, with the template's tables. It ends with the tests' JVM. */
    public synchronized URI endpoint() {
        if (process == null) {
            endpoint = this == DYNALITE ? startDynalite() : startMoto();
            Tables.createMissing(Project.TEMPLATE, endpoint);
        }
        return endpoint;
    }

    public Database connect() {
        return new Database(Tables.settingsFor(Project.TEMPLATE, endpoint()));
    }

    private URI startDynalite() {
        Dynalite dynalite = Dynalite.start(Project.ROOT, Project.scratch("dynalite"));
        process = dynalite;
        return dynalite.endpoint();
    }

    private URI startMoto() {
        try {
            Process moto = new ProcessBuilder(Project.pythonTool("python"), "-c", MOTO_SERVER)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            process = moto;
            BufferedReader output = moto.inputReader(StandardCharsets.UTF_8);
            return URI.create("http://127.0.0.1:" + output.readLine());
        } catch (IOException missing) {
            throw new UncheckedIOException("moto did not start. Run scripts/build python.", missing);
        }
    }
}
