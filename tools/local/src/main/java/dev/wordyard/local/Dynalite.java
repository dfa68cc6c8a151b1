package dev.wordyard.local;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.TimeUnit;

/** A dynalite process with its data in a folder. It ends with this JVM, however that ends. */
public final class Dynalite implements AutoCloseable {
    private final Process process;
    private final URI endpoint;

    private Dynalite(Process process, URI endpoint) {
        this.process = process;
        this.endpoint = endpoint;
    }

    /** On a free port of the loopback address. */
    public static Dynalite start(Path project, Path folder) {
        return start(project, folder, "127.0.0.1", 0);
    }

    public static Dynalite start(Path project, Path folder, String host, int port) {
        try {
            Files.createDirectories(folder);
        } catch (IOException unwritable) {
            throw new StartupException("Cannot create " + folder + ". Choose another folder with --data.", unwritable);
        }
        String script = project.resolve("tools/local/database.js").toString();
        try {
            Process process = new ProcessBuilder("node", script, folder.toString(), host, Integer.toString(port))
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            String said = Objects.requireNonNullElse(
                    process.inputReader(StandardCharsets.UTF_8).readLine(), "The database did not start.");
            if (!said.matches("\\d+")) {
                process.destroyForcibly();
                throw new StartupException(said);
            }
            return new Dynalite(process, URI.create("http://" + host + ":" + said));
        } catch (IOException noNode) {
            throw new StartupException("Cannot run node, which the database needs: " + noNode.getMessage(), noNode);
        }
    }

    public URI endpoint() {
        return endpoint;
    }

    public ProcessHandle process() {
        return process.toHandle();
    }

    @Override
    public void close() {
        process.destroy();
        try {
            if (!process.waitFor(2, TimeUnit.SECONDS)) {
                process.destroyForcibly();
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
