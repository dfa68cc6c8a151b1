package dev.wordyard.puzzles.print;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;

/** OpenMoji's pictures as PDF operators in a square of {@link #SIDE}, whose y runs downwards. Read on first use. */
final class Drawings {
    static final int SIDE = 720;
    /** A skin tone or a variation selector leaves the picture as it is. */
    private static final Pattern VARIATION = Pattern.compile("[\\uFE0F\\x{1F3FB}-\\x{1F3FF}]");

    private static final Map<String, Drawing> BY_ID_OR_EMOJI = read();

    record Drawing(String id, String colour, String lines) {}

    private Drawings() {}

    static Optional<Drawing> find(String idOrEmoji) {
        return Optional.ofNullable(
                BY_ID_OR_EMOJI.get(VARIATION.matcher(idOrEmoji).replaceAll("")));
    }

    private static Map<String, Drawing> read() {
        Map<String, Drawing> all = new HashMap<>();
        try (InputStream file = new GZIPInputStream(Drawings.class.getResourceAsStream("/pictures/drawings.tsv.gz"))) {
            new String(file.readAllBytes(), UTF_8)
                    .lines()
                    .map(line -> line.split("\t", -1))
                    .forEach(cells -> {
                        Drawing drawing = new Drawing(cells[0], cells[2], cells[3]);
                        all.put(cells[0], drawing);
                        all.put(cells[1], drawing);
                    });
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
        return all;
    }
}
