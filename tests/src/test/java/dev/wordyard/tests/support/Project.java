package dev.wordyard.tests.support;

import dev.wordyard.local.Template;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The checkout under test. */
public final class Project {
    public static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
    public static final Template TEMPLATE = Template.of(ROOT);

    private Project() {}

    /** A new folder under tests/target. */
    public static Path scratch(String name) {
        try {
            return Files.createTempDirectory(Files.createDirectories(ROOT.resolve("tests/target/scratch")), name);
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
    }

    /** A program that {@code scripts/build python} installs. */
    public static String pythonTool(String name) {
        return ROOT.resolve(".venv/bin").resolve(name).toString();
    }
}
