package dev.wordyard.local;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Keeps this run's request log in a file, and shows the developer only the lines that report a fault. */
final class LogFile implements Consumer<String> {
    private final PrintStream file;

    LogFile(Path folder) {
        try {
            Files.createDirectories(folder);
            file = new PrintStream(Files.newOutputStream(folder.resolve("requests.log")), true, StandardCharsets.UTF_8);
        } catch (IOException unwritable) {
            throw new StartupException(
                    "Cannot write in " + folder + ". Choose another folder with --data.", unwritable);
        }
    }

    @Override
    public void accept(String line) {
        file.println(line);
        if (line.contains("\"status\":500")) {
            System.err.println(line);
        }
    }
}
