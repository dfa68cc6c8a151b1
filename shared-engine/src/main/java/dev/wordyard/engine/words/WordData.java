package dev.wordyard.engine.words;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Reads the text files that ship in the engine's jar. */
public final class WordData {
    private WordData() {}

    /** The lines of a file under {@code word-data/}, without blank lines and {@code #} comments. */
    public static List<String> lines(String path) {
        try (InputStream file = WordData.class.getResourceAsStream("/word-data/" + path)) {
            if (file == null) {
                throw new IllegalArgumentException("The engine has no file word-data/" + path);
            }
            return new String(file.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .toList();
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
