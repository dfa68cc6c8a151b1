package dev.wordyard.engine.words;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/**
 * One line of {@code list-languages/letters.tsv}. Letters are capitals of one {@code char} each.
 *
 * @param script an ISO 15924 code
 * @param keys the letters of the alphabet, in order; none for a script in which no one key types a cell
 * @param accented the other letters in use, each of which is a key with an accent
 * @param ligatures the letters that a grid writes as two, as French writes Œ
 * @param secondShapes the letters that count as another, such as Hebrew's final ones
 */
record LanguageRow(
        String script,
        boolean rightToLeft,
        Casing casing,
        String keys,
        String accented,
        Map<String, String> ligatures,
        Map<String, String> secondShapes,
        List<String> articles) {
    static final LanguageRow UNKNOWN =
            new LanguageRow("", false, Casing.USUAL, "", "", Map.of(), Map.of("Ё", "Е"), List.of());

    private static final int COLUMNS = 9;

    /** Read on first use, and parsed a line at a time, since a move needs one language at most. */
    private static final class Table {
        static final Map<String, String> LINES = new LinkedHashMap<>();
        static final Map<String, LanguageRow> PARSED = new ConcurrentHashMap<>();

        static {
            WordData.read("list-languages/letters.tsv")
                    .forEach(line -> LINES.put(line.substring(0, line.indexOf('\t')), line));
        }

        static Optional<LanguageRow> find(String tag) {
            return Optional.ofNullable(LINES.get(tag)).map(line -> PARSED.computeIfAbsent(line, LanguageRow::parse));
        }
    }

    static List<String> tags() {
        return List.copyOf(Table.LINES.keySet());
    }

    /** A language in another script than its own, such as {@code ru-Latn}, is unknown. */
    static LanguageRow of(Locale locale) {
        String script = locale.getScript();
        return Table.find(locale.getLanguage() + "-" + script)
                .or(() -> Table.find(locale.getLanguage()))
                .filter(row -> script.isEmpty() || script.equals(row.script))
                .orElse(UNKNOWN);
    }

    private static LanguageRow parse(String line) {
        String[] cells = (line + "\t".repeat(COLUMNS)).split("\t", -1);
        return new LanguageRow(
                cells[1],
                cells[2].equals("rtl"),
                Casing.named(cells[3]),
                cells[4],
                cells[5],
                pairs(cells[6]),
                pairs(cells[7]),
                words(cells[8]));
    }

    private static Map<String, String> pairs(String cell) {
        return words(cell).stream()
                .collect(Collectors.toUnmodifiableMap(pair -> pair.substring(0, 1), pair -> pair.substring(1)));
    }

    private static List<String> words(String cell) {
        return cell.isEmpty() ? List.of() : List.of(cell.split(" ", -1));
    }
}
