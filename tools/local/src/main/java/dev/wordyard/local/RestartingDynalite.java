package dev.wordyard.local;

import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** A {@link Dynalite} that is started again, on the same folder and port, whenever it dies. */
public final class RestartingDynalite implements AutoCloseable {
    private static final Duration AFTER_A_FAILED_START = Duration.ofSeconds(2);

    private final Path project;
    private final Path folder;
    private final URI endpoint;
    private Dynalite running;
    private boolean closed;

    public RestartingDynalite(Path project, Path folder, String host, int port) {
        this.project = project;
        this.folder = folder;
        this.running = Dynalite.start(project, folder, host, port);
        this.endpoint = running.endpoint();
        Thread watcher = new Thread(this::watch, "database watcher");
        watcher.setDaemon(true);
        watcher.start();
    }

    private void watch() {
        while (true) {
            process().onExit().join();
            try {
                if (!restart()) {
                    return;
                }
            } catch (StartupException failed) {
                System.err.println(failed.getMessage());
                LockSupport.parkNanos(AFTER_A_FAILED_START.toNanos());
            }
        }
    }

    /** False once closed. */
    private synchronized boolean restart() {
        if (!closed) {
            System.err.println("The database stopped. Starting it again.");
            running = Dynalite.start(project, folder, endpoint.getHost(), endpoint.getPort());
        }
        return !closed;
    }

    public URI endpoint() {
        return endpoint;
    }

    public synchronized ProcessHandle process() {
        return running.process();
    }

    @Override
    public synchronized void close() {
        closed = true;
        running.close();
    }
}
