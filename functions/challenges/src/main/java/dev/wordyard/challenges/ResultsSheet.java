package dev.wordyard.challenges;

import dev.wordyard.engine.words.Language;
import dev.wordyard.platform.store.GameInfo;
import dev.wordyard.platform.store.GameInfo.Outcome;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.QuoteMode;

/** Writes a challenge's results as CSV for a spreadsheet in one language. */
record ResultsSheet(char separator, List<String> header, Map<Status, String> statuses) {
    /** Excel reads a file without this mark in the system's own encoding. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";
    /** The signs that begin a formula, with their full-width forms. */
    private static final Pattern FORMULA = Pattern.compile("^(?=[=+\\-@＝＋－＠])");

    static ResultsSheet in(Language language) {
        return switch (language) {
            case ENGLISH ->
                new ResultsSheet(
                        ',',
                        List.of("name", "status", "score", "seconds", "startedAt", "missedWords"),
                        Map.of(Status.PLAYING, "playing", Status.FINISHED, "finished", Status.GAVE_UP, "gave_up"));
            // Where the comma is the decimal sign, Excel splits columns at semicolons.
            case RUSSIAN ->
                new ResultsSheet(
                        ';',
                        List.of("Имя", "Статус", "Очки", "Секунды", "Начало", "Пропущенные слова"),
                        Map.of(
                                Status.PLAYING,
                                "Играет",
                                Status.FINISHED,
                                "Игра окончена",
                                Status.GAVE_UP,
                                "Игра сдана"));
        };
    }

    byte[] write(Results results) {
        StringBuilder sheet = new StringBuilder(BYTE_ORDER_MARK);
        // Quoted, a name in the first column stays one cell even where the spreadsheet splits at another sign.
        CSVFormat format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator)
                .setQuoteMode(QuoteMode.NON_NUMERIC)
                .get();
        try (CSVPrinter printer = format.print(sheet)) {
            printer.printRecord(header);
            for (GameInfo entry : results.entries()) {
                printer.printRecord(
                        asText(Results.nameOf(entry)),
                        statuses.get(Status.of(entry)),
                        entry.outcome().map(Outcome::score).orElse(null),
                        entry.outcome().map(ended -> ended.time().toSeconds()).orElse(null),
                        entry.startedAt(),
                        asText(String.join(", ", results.missedIn(entry))));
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
