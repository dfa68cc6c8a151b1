package dev.wordyard.tests.stack;

import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.Programs;
import dev.wordyard.tests.support.Project;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;

/** A scripts/run that is ready, with the server first among its processes. */
record RunningCopy(URI address, List<ProcessHandle> processes) implements AutoCloseable {
    private static final String READY = "Wordyard is ready at ";

    static ProcessBuilder command(String... flags) {
        ProcessBuilder command =
                Programs.command(Project.ROOT.resolve("scripts/run").toString());
        command.command().addAll(List.of(flags));
        command.environment().remove("JAVA_TOOL_OPTIONS");
        return command;
    }

    static RunningCopy start(String... flags) {
        ProcessBuilder command = command(flags);
        command.command().addAll(List.of("--port", "0"));
        try {
            Process server = command.start();
            BufferedReader output = server.inputReader(StandardCharsets.UTF_8);
            StringBuilder said = new StringBuilder();
            for (String line = output.readLine(); line != null; line = output.readLine()) {
                if (line.startsWith(READY)) {
                    List<ProcessHandle> processes = Stream.concat(Stream.of(server.toHandle()), server.descendants())
                            .toList();
                    return new RunningCopy(URI.create(line.substring(READY.length())), processes);
                }
                said.append(line).append('\n');
            }
            throw new AssertionError("scripts/run ended: " + said);
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
    }

    Api api() {
        return Api.at(address);
    }

    /** Signals the server alone, and waits for it. The JVM shuts down on TERM as it does on Ctrl-C. */
    void terminate() {
        processes.get(0).destroy();
        processes.get(0).onExit().join();
    }

    @Override
    public void close() {
        terminate();
    }
}
