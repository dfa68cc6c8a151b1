package dev.wordyard.challenges;

import dev.wordyard.platform.http.Json;
import dev.wordyard.platform.http.JsonObject;
import dev.wordyard.platform.store.GameInfo;
import dev.wordyard.platform.store.GameInfo.Outcome;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.QuoteMode;

/**
 * What the owner of a challenge sees.
 *
 * @param entries ended games from best to worst, then those in progress
 * @param answersWithheld true while the owner is playing the puzzle too, since missed words are its answers
 */
record Results(List<GameInfo> entries, boolean answersWithheld) {
    /** Excel reads a file without this mark in the system's own encoding. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";
    /** The signs that begin a formula, with their full-width forms. */
    private static final Pattern FORMULA = Pattern.compile("^(?=[=+\\-@＝＋－＠])");
    // Quoted, a name in the first column stays one cell even where the spreadsheet splits at semicolons.
    private static final CSVFormat SHEET = CSVFormat.RFC4180
            .builder()
            .setHeader("name", "status", "score", "seconds", "startedAt", "missedWords")
            .setQuoteMode(QuoteMode.NON_NUMERIC)
            .get();

    static String nameOf(GameInfo entry) {
        return entry.label().entry().orElseThrow().playerName();
    }

    JsonObject toJson() {
        return Json.object()
                .with("players", entries.stream().map(Results::player).toList())
                .with("missedWords", mostMissed())
                .with("answersWithheld", answersWithheld);
    }

    private static JsonObject player(GameInfo entry) {
        return Json.object()
                .with("entryId", entry.id())
                .with("name", nameOf(entry))
                .withAll(Status.view(entry));
    }

    private List<JsonObject> mostMissed() {
        Map<String, Long> counts = entries.stream()
                .flatMap(entry -> missedIn(entry).stream())
                .collect(Collectors.groupingBy(word -> word, TreeMap::new, Collectors.counting()));
        return counts.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .map(count -> Json.object().with("word", count.getKey()).with("count", count.getValue()))
                .toList();
    }

    private List<String> missedIn(GameInfo entry) {
        return answersWithheld
                ? List.of()
                : entry.outcome().map(Outcome::missedWords).orElse(List.of());
    }

    byte[] toCsv() {
        StringBuilder sheet = new StringBuilder(BYTE_ORDER_MARK);
        try (CSVPrinter printer = SHEET.print(sheet)) {
            for (GameInfo entry : entries) {
                printer.printRecord(
                        asText(nameOf(entry)),
                        Status.of(entry).name().toLowerCase(Locale.ROOT),
                        entry.outcome().map(Outcome::score).orElse(null),
                        entry.outcome().map(ended -> ended.time().toSeconds()).orElse(null),
                        entry.startedAt(),
                        asText(String.join(", ", missedIn(entry))));
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return sheet.toString().getBytes(StandardCharsets.UTF_8);
    }

    private static String asText(String cell) {
        return FORMULA.matcher(cell).replaceFirst("'");
    }
}
