package dev.wordyard.library.lists;

import static dev.wordyard.library.lists.Items.distinct;
import static dev.wordyard.library.lists.Items.each;
import static dev.wordyard.library.lists.Items.share;
import static dev.wordyard.library.lists.Items.where;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Delimited text, as spreadsheets quote it and as Quizlet, which quotes nothing, leaves it. */
final class Csv {
    private Csv() {}

    /** One row for each record. A cell that followed its delimiter after a space starts with a space. */
    static List<Row> rows(List<Row> lines, char delimiter) {
        List<String> split = where(each(lines, Row::text), text -> text.indexOf(delimiter) >= 0);
        boolean spaced = delimiter != '\t'
                && share(split, text -> text.startsWith(" ", text.indexOf(delimiter) + 1)) > 0.5
                && share(split, text -> text.contains(delimiter + " \"")) > 0;
        CSVFormat.Builder format = CSVFormat.RFC4180.builder().setDelimiter(delimiter);
        return parse(lines, format.setIgnoreSurroundingSpaces(spaced).get());
    }

    /** Quotes that do not pair up are part of the text, and then no record runs on to another line. */
    private static List<Row> parse(List<Row> lines, CSVFormat format) {
        List<Row> rows = new ArrayList<>();
        try (CSVParser parser = CSVParser.parse(String.join("", each(lines, line -> line.text() + "\n")), format)) {
            int start = 0;
            for (CSVRecord record : parser) {
                List<String> cells =
                        each(record.toList(), cell -> format.getIgnoreSurroundingSpaces() ? " " + cell : cell);
                rows.add(lines.get(start).with(cells));
                start = (int) parser.getCurrentLineNumber();
            }
            return rows;
        } catch (IOException | UncheckedIOException strayQuote) {
            String bare = Pattern.quote(format.getDelimiterString());
            return each(
                    lines,
                    line -> lines.size() == 1
                            ? line.with(line.text().split(bare, -1))
                            : parse(List.of(line), format).get(0));
        }
    }

    /** Undoes splits that were not meant: tabs pressed to line definitions up, and a definition's unquoted commas. */
    static List<Row> mended(List<Row> rows, char delimiter) {
        List<Row> split = where(rows, Row::isSplit);
        if (delimiter == '\t' && share(split, row -> row.filled().size() == 2) == 1) {
            return each(rows, row -> row.isSplit() ? row.with(row.filled()) : row);
        }
        int width = Header.find(rows).map(header -> header.row().cells().size()).orElse(0);
        boolean ragged = distinct(each(split, row -> row.filled().size())) > 1;
        boolean isGrid =
                split.size() > 5 && distinct(each(split, row -> row.cells().size())) == 1;
        Predicate<String> continues =
                cell -> cell.startsWith(" ") || width == 2 || (ragged && cell.matches("(?s)\\d.*"));
        boolean unquoted = (delimiter == ',' || delimiter == ';') && !isGrid;
        return unquoted ? each(rows, row -> rejoin(row, delimiter, Math.max(2, width), continues)) : rows;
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
        return row.with(each(cells, StringBuilder::toString));
    }
}
