package dev.wordyard.local;

import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** A listening port. It is taken first and served later, so that a busy one is reported before anything is started. */
public final class WebServer implements AutoCloseable {
    private static final int BACKLOG = 1024;

    static {
        // Otherwise the headers and the body go as two packets, and every reply waits 40 ms for an ACK.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        // One JVM here makes the database calls of many Lambda instances, and keeps only 5 connections by default.
        System.setProperty("http.maxConnections", "256");
    }

    private final HttpServer server;
    private final String host;
    private final ExecutorService threads = Executors.newCachedThreadPool();

    private WebServer(HttpServer server, String host) {
        this.server = server;
        this.host = host;
    }

    /** Port 0 takes any free one. */
    public static WebServer bind(String host, int port) {
        try {
            return new WebServer(HttpServer.create(new InetSocketAddress(host, port), BACKLOG), host);
        } catch (IOException refused) {
            String reason = String.valueOf(refused.getMessage());
            throw new StartupException(
                    reason.contains("in use")
                            ? "Port " + port + " is in use. Stop what is using it, or choose another with --port."
                            : "Cannot listen on " + host + ":" + port + ": " + reason + ".",
                    refused);
        }
    }

    public WebServer serve(HttpHandler handler) {
        server.createContext("/", handler);
        server.setExecutor(threads);
        server.start();
        return this;
    }

    public URI address() {
        return URI.create("http://" + (host.contains(":") ? "[" + host + "]" : host) + ":"
                + server.getAddress().getPort());
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
