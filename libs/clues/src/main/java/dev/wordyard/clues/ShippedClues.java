package dev.wordyard.clues;

import dev.wordyard.engine.crossword.ClueBank;
import dev.wordyard.engine.crossword.Inflections;
import dev.wordyard.engine.crossword.Style;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.Word;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The clue banks in this module's resources, each read on first use. A language without a folder there has none. */
public final class ShippedClues {
    private static final int SHORTEST = 3;
    private static final int LONGEST = 9;
    private static final Map<Language, Optional<ClueBank>> BANKS = new ConcurrentHashMap<>();

    private ShippedClues() {}

    public static Optional<ClueBank> find(Language language) {
        return BANKS.computeIfAbsent(language, ShippedClues::read);
    }

    private static Optional<ClueBank> read(Language language) {
        List<ClueBank.Line> lines = IntStream.rangeClosed(SHORTEST, LONGEST)
                .mapToObj(length -> rows(language, length + ".tsv"))
                .flatMap(List::stream)
                .map(row -> new ClueBank.Line(row.get(0), row.subList(1, row.size())))
                .toList();
        return lines.isEmpty()
                ? Optional.empty()
                : Optional.of(new ClueBank(lines, inflections(language), crossedPercent(language)));
    }

    private static Inflections inflections(Language language) {
        Map<String, List<String>> endings = new HashMap<>();
        for (List<String> row : rows(language, "endings.tsv")) {
            List<String> keys = row.stream().map(ShippedClues::keyOf).toList();
            endings.put(keys.get(0), keys.subList(1, keys.size()));
        }
        Map<String, String> irregular = new HashMap<>();
        for (List<String> row : rows(language, "irregular.tsv")) {
            row.subList(1, row.size()).forEach(form -> irregular.put(keyOf(form), keyOf(row.get(0))));
        }
        return new Inflections(endings, irregular);
    }

    private static String keyOf(String text) {
        return Word.of(text).key();
    }

    private static Map<Style, Integer> crossedPercent(Language language) {
        return rows(language, "crossed.tsv").stream()
                .collect(Collectors.toMap(row -> Style.valueOf(keyOf(row.get(0))), row -> Integer.valueOf(row.get(1))));
    }

    /** None for a file that is not there. */
    private static List<List<String>> rows(Language language, String file) {
        try (InputStream bytes = ShippedClues.class.getResourceAsStream(language.code() + "/" + file)) {
            return (bytes == null ? "" : new String(bytes.readAllBytes(), StandardCharsets.UTF_8))
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .map(line -> List.of(line.split("\t", -1)))
                    .toList();
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
