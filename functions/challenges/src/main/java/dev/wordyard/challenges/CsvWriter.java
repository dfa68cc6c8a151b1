package dev.wordyard.challenges;

import dev.wordyard.core.json.Fields;
import dev.wordyard.engine.words.Language;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.QuoteMode;
import org.jspecify.annotations.Nullable;

/** Writes rows as CSV for a spreadsheet in one language. A text that would be a formula stays text. */
final class CsvWriter {
    static final String MEDIA_TYPE = "text/csv; charset=utf-8";

    /** Excel reads a file without this mark in the system's own encoding. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";
    /** The signs that begin a formula, with their full-width forms. */
    private static final Pattern FORMULA = Pattern.compile("^(?=[=+\\-@＝＋－＠])");

    private CsvWriter() {}

    static byte[] write(Language language, List<List<@Nullable Object>> rows) {
        StringBuilder sheet = new StringBuilder(BYTE_ORDER_MARK);
        // Quoted, a name in the first column stays one cell even where the spreadsheet splits at another sign.
        CSVFormat format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(language.text("csv.separator"))
                .setQuoteMode(QuoteMode.NON_NUMERIC)
                .get();
        try (CSVPrinter printer = format.print(sheet)) {
            for (List<@Nullable Object> row : rows) {
                for (Object cell : row) {
                    printer.print(
                            cell instanceof String text ? FORMULA.matcher(text).replaceFirst("'") : cell);
                }
                printer.println();
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return sheet.toString().getBytes(StandardCharsets.UTF_8);
    }

    static boolean isAskedFor(Fields query) {
        return query.find("format")
                .map(field -> field.choice(List.of("json", "csv")))
                .orElse("json")
                .equals("csv");
    }
}
