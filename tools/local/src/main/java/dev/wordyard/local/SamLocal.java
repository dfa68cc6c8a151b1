package dev.wordyard.local;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/**
 * The Java half of scripts/sam-local: a database that containers can reach, {@code sam local start-api}, and the site in
 * front of it. Its arguments are the project's folder, the address at which containers reach this machine, the
 * architecture (or {@code --database-only}), and then {@link Options}.
 */
public final class SamLocal {
    /** The port in sam-env.json. */
    private static final int DATABASE_PORT = 8000;

    private static final String DOCKER_HOST = "host.docker.internal";

    private SamLocal() {}

    public static void main(String[] arguments) {
        Path project = Path.of(arguments[0]);
        Main.explaining(() -> {
            Options options = Options.parse(project, List.of(arguments).subList(3, arguments.length));
            URI database = options.dynamodb()
                    .orElseGet(() -> Main.startDatabase(project, options, arguments[1], DATABASE_PORT));
            Template template = Template.of(project);
            Tables.createMissing(template, database);
            if (arguments[2].equals("--database-only")) {
                System.out.println("The tables are ready at " + database);
                while (options.dynamodb().isEmpty()) {
                    LockSupport.park();
                }
            } else {
                serve(project, template, options, arguments[2], asSeenFromAContainer(database, arguments[1]));
            }
        });
    }

    private static void serve(Path project, Template template, Options options, String architecture, String database)
            throws IOException {
        WebServer server = WebServer.bind(options.host(), options.port());
        Path variables = Files.createDirectories(options.data()).resolve("sam-env.json");
        String usual = Files.readString(project.resolve("tools/local/sam-env.json"));
        Files.writeString(variables, usual.replace("http://" + DOCKER_HOST + ":" + DATABASE_PORT, database));
        String port = Integer.toString(freePort());
        Process sam = new ProcessBuilder(
                        "sam",
                        "local",
                        "start-api",
                        "--port",
                        port,
                        "--env-vars",
                        variables.toString(),
                        "--parameter-overrides",
                        "Architecture=" + architecture)
                .directory(project.toFile())
                .inheritIO()
                .start();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            sam.destroy();
            sam.onExit().join();
        }));
        Forwarder api = new Forwarder(URI.create("http://127.0.0.1:" + port));
        server.serve(new Distribution(template, project.resolve("static-site/dist"), api));
        System.out.println("Wordyard is ready at " + server.address() + " once SAM is running");
        System.exit(sam.onExit().join().exitValue());
    }

    /** Inside a container, localhost is the container. */
    private static String asSeenFromAContainer(URI database, String bridge) {
        boolean onThisMachine =
                List.of("localhost", "127.0.0.1", "[::1]", bridge).contains(database.getHost());
        return onThisMachine ? database.toString().replace(database.getHost(), DOCKER_HOST) : database.toString();
    }

    private static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }
}
