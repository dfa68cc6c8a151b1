package dev.wordyard.library.lists;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Delimited text, as spreadsheets quote it and as Quizlet, which quotes nothing, leaves it. */
final class Csv {
    private final char delimiter;
    /** Whether a space comes between a delimiter and a quoted cell. */
    private final boolean spaced;

    private final CSVFormat format;

    private Csv(char delimiter, List<Line> lines) {
        this.delimiter = delimiter;
        List<String> split = lines.stream()
                .map(Line::text)
                .filter(text -> text.indexOf(delimiter) >= 0)
                .toList();
        this.spaced = delimiter != '\t'
                && Shapes.share(split, text -> text.startsWith(" ", text.indexOf(delimiter) + 1)) > 0.5
                && split.stream().anyMatch(text -> text.contains(delimiter + " \""));
        this.format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(delimiter)
                .setIgnoreSurroundingSpaces(spaced)
                .get();
    }

    /** One row for each record. A cell that followed its delimiter after a space starts with a space. */
    static List<Row> rows(List<Line> lines, char delimiter) {
        Csv csv = new Csv(delimiter, lines);
        return csv.quoted(lines).orElseGet(() -> lines.stream().map(csv::alone).toList());
    }

    /** Puts back together a definition that was split at its own unquoted commas or semicolons. */
    static List<Row> rejoin(List<Row> rows, char delimiter) {
        if (delimiter == '\t' || delimiter == '|') {
            return rows;
        }
        Optional<Header> header = Header.find(rows);
        int width = header.map(found -> found.row().cells().size()).orElse(2);
        boolean ragged = rows.stream()
                        .map(row -> row.filled().size())
                        .filter(size -> size > 1)
                        .distinct()
                        .count()
                > 1;
        return rows.stream()
                .map(row -> rejoin(row, delimiter, width, header.isPresent(), ragged))
                .toList();
    }

    private static Row rejoin(Row row, char delimiter, int width, boolean headed, boolean ragged) {
        int firstLoose = row.cell(0).strip().matches("\\d{0,3}") && row.filled().size() > 2 ? 3 : 2;
        int surplus = row.cells().size() - width;
        List<StringBuilder> cells = new ArrayList<>();
        for (String cell : row.cells()) {
            boolean continues = cell.startsWith(" ") || (headed && width == 2) || (ragged && cell.matches("(?s)\\d.*"));
            if (cells.size() >= firstLoose && surplus > 0 && continues && !cell.isBlank()) {
                cells.get(cells.size() - 1).append(delimiter).append(cell);
                surplus--;
            } else {
                cells.add(new StringBuilder(cell));
            }
        }
        return new Row(row.number(), cells.stream().map(StringBuilder::toString).toList());
    }

    /** Nothing when the quotes do not pair up, which shows that they are part of the text. */
    private Optional<List<Row>> quoted(List<Line> lines) {
        String text = lines.stream().map(line -> line.text() + "\n").collect(Collectors.joining());
        List<Row> rows = new ArrayList<>();
        try (CSVParser parser = CSVParser.parse(text, format)) {
            int start = 0;
            for (CSVRecord record : parser) {
                rows.add(new Row(
                        lines.get(start).number(),
                        record.stream().map(cell -> spaced ? " " + cell : cell).toList()));
                start = (int) parser.getCurrentLineNumber();
            }
            return Optional.of(rows);
        } catch (IOException | UncheckedIOException strayQuote) {
            return Optional.empty();
        }
    }

    private Row alone(Line line) {
        return quoted(List.of(line))
                .map(rows -> rows.get(0))
                .orElseGet(() ->
                        Row.of(line.number(), line.text().split(Pattern.quote(String.valueOf(delimiter)), -1)));
    }
}
