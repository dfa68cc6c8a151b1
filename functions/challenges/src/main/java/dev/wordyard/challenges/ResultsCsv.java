package dev.wordyard.challenges;

import dev.wordyard.core.json.Json;
import dev.wordyard.engine.words.Language;
import dev.wordyard.games.store.GameInfo;
import dev.wordyard.games.store.GameInfo.Outcome;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.QuoteMode;

/** Writes a challenge's results as CSV for a spreadsheet in one language. */
record ResultsCsv(Language language) {
    private static final List<String> COLUMNS =
            List.of("name", "status", "score", "seconds", "startedAt", "missedWords");

    /** Excel reads a file without this mark in the system's own encoding. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";
    /** The signs that begin a formula, with their full-width forms. */
    private static final Pattern FORMULA = Pattern.compile("^(?=[=+\\-@＝＋－＠])");

    byte[] write(Results results) {
        StringBuilder sheet = new StringBuilder(BYTE_ORDER_MARK);
        // Quoted, a name in the first column stays one cell even where the spreadsheet splits at another sign.
        CSVFormat format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(language.text("csv.separator"))
                .setQuoteMode(QuoteMode.NON_NUMERIC)
                .get();
        try (CSVPrinter printer = format.print(sheet)) {
            printer.printRecord(COLUMNS.stream().map(column -> language.text("results." + column)));
            for (GameInfo entry : results.entries()) {
                Optional<Outcome> outcome = entry.outcome().filter(ended -> !entry.isErased());
                printer.printRecord(
                        asText(Results.nameOf(entry)),
                        language.text("results." + (entry.isErased() ? "erased" : Json.nameOf(Status.of(entry)))),
                        outcome.map(Outcome::score).orElse(null),
                        outcome.map(ended -> ended.time().toSeconds()).orElse(null),
                        entry.startedAt(),
                        // An empty cell would say that nothing was missed.
                        results.answersWithheld() && outcome.isPresent()
                                ? language.text("results.withheld")
                                : asText(String.join(", ", results.missedIn(entry))));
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
