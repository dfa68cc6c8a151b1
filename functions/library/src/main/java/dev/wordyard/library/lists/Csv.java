package dev.wordyard.library.lists;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Delimited text, as spreadsheets quote it and as Quizlet, which quotes nothing, leaves it. */
final class Csv {
    private Csv() {}

    /** One row for each record. A cell that followed its delimiter after a space starts with a space. */
    static List<Row> rows(List<Row> lines, char delimiter) {
        List<String> split = lines.stream()
                .map(Row::text)
                .filter(text -> text.indexOf(delimiter) >= 0)
                .toList();
        boolean spaced = delimiter != '\t'
                && Shapes.share(split, text -> text.startsWith(" ", text.indexOf(delimiter) + 1)) > 0.5
                && split.stream().anyMatch(text -> text.contains(delimiter + " \""));
        CSVFormat format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(delimiter)
                .setIgnoreSurroundingSpaces(spaced)
                .get();
        Pattern bare = Pattern.compile(String.valueOf(delimiter), Pattern.LITERAL);
        return quoted(lines, format)
                .orElseGet(() -> lines.stream()
                        .map(line -> quoted(List.of(line), format)
                                .map(rows -> rows.get(0))
                                .orElseGet(() -> line.with(bare.split(line.text(), -1))))
                        .toList());
    }

    /** Nothing when the quotes do not pair up, which shows that they are part of the text. */
    private static Optional<List<Row>> quoted(List<Row> lines, CSVFormat format) {
        String text = lines.stream().map(line -> line.text() + "\n").collect(Collectors.joining());
        List<Row> rows = new ArrayList<>();
        try (CSVParser parser = CSVParser.parse(text, format)) {
            int start = 0;
            for (CSVRecord record : parser) {
                rows.add(lines.get(start)
                        .with(record.toList())
                        .map(cell -> format.getIgnoreSurroundingSpaces() ? " " + cell : cell));
                start = (int) parser.getCurrentLineNumber();
            }
            return Optional.of(rows);
        } catch (IOException | UncheckedIOException strayQuote) {
            return Optional.empty();
        }
    }

    /** Undoes splits that were not meant: tabs pressed to line definitions up, and a definition's unquoted commas. */
    static List<Row> mended(List<Row> rows, char delimiter) {
        if (delimiter == '\t' && rows.stream().allMatch(row -> row.filled().size() <= 2)) {
            return rows.stream()
                    .map(row -> row.isSplit() ? row.with(row.filled()) : row)
                    .toList();
        }
        if (delimiter == '\t' || delimiter == '|') {
            return rows;
        }
        Optional<Integer> width =
                Header.find(rows).map(header -> header.row().cells().size());
        boolean ragged = rows.stream()
                        .filter(Row::isSplit)
                        .map(row -> row.filled().size())
                        .distinct()
                        .count()
                > 1;
        Predicate<String> continues =
                cell -> cell.startsWith(" ") || width.equals(Optional.of(2)) || (ragged && cell.matches("(?s)\\d.*"));
        boolean isGrid = width.isEmpty()
                && rows.size() > 5
                && Row.nonBlank(rows).stream()
                                .map(row -> row.cells().size())
                                .distinct()
                                .count()
                        == 1;
        return isGrid
                ? rows
                : rows.stream()
                        .map(row -> rejoin(row, delimiter, width.orElse(2), continues))
                        .toList();
    }

    private static Row rejoin(Row row, char delimiter, int width, Predicate<String> continues) {
        int firstLoose = row.text().strip().matches("\\d{0,3}") && row.filled().size() > 2 ? 3 : 2;
        int surplus = row.cells().size() - width;
        List<StringBuilder> cells = new ArrayList<>();
        for (String cell : row.cells()) {
            if (cells.size() >= firstLoose && surplus > 0 && continues.test(cell) && !cell.isBlank()) {
                cells.get(cells.size() - 1).append(delimiter).append(cell);
                surplus--;
            } else {
                cells.add(new StringBuilder(cell));
            }
        }
        return row.with(cells.stream().map(StringBuilder::toString).toList());
    }
}
