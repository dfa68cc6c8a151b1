package dev.wordyard.engine.words;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Stream;

/** Reads the text files that ship in the engine's jar. */
public final class WordData {
    private WordData() {}

    /** The lines of a file in the language's folder, without blank lines and {@code #} comments. */
    public static List<String> lines(Language language, String path) {
        return read(language.code() + "/" + path);
    }

    /** Whether the language's folder has such a file. */
    public static boolean has(Language language, String path) {
        return WordData.class.getResource("/word-data/" + language.code() + "/" + path) != null;
    }

    /** The lines of a file under {@code word-data/}, or at the path that a file had in version 1.0. */
    public static List<String> lines(String path) {
        return ReleasedPaths.lines(path).orElseGet(() -> read(path));
    }

    /** The lines that every language has in a file of this name, in the languages' order. */
    static List<String> linesOfAllLanguages(String path) {
        return Stream.of(Language.values())
                .flatMap(language -> lines(language, path).stream())
                .toList();
    }

    static List<String> read(String path) {
        return text(path)
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .toList();
    }

    static Map<String, String> properties(String path) {
        Properties file = new Properties();
        try {
            file.load(new StringReader(text(path)));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        Map<String, String> properties = new HashMap<>();
        for (String key : file.stringPropertyNames()) {
            properties.put(key, file.getProperty(key));
        }
        return properties;
    }

    private static String text(String path) {
        try (InputStream file = WordData.class.getResourceAsStream("/word-data/" + path)) {
            if (file == null) {
                throw new IllegalArgumentException("The engine has no file word-data/" + path);
            }
            return new String(file.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
