package dev.wordyard.library.lists;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds which two columns of a table hold the terms and the definitions. */
final class Columns {
    private static final int MAX_COLUMNS = 50;
    private static final Pattern COUNTER = Pattern.compile("\\d{1,3}[.)]?|[^\\p{L}\\p{N}]");

    private final List<Row> rows;
    private final Notes notes;

    Columns(List<Row> rows, Notes notes) {
        this.rows = rows;
        this.notes = notes;
    }

    /** Each row cut down to its term and its definition. A row of one cell, such as a title, stays one cell. */
    List<Row> pairs(Optional<Header> header) {
        List<Integer> rest = inUse();
        int term = header.map(Header::term).orElse(-1);
        int definition = header.map(Header::definition).orElse(-1);
        rest.removeAll(List.of(term, definition));
        if (term < 0) {
            term = take(rest, rest.stream().filter(column -> !isLabel(column)).findFirst());
        }
        if (definition < 0) {
            definition = take(rest, wordiest(rest));
        }
        rest.stream()
                .limit(1)
                .forEach(column -> notes.addAboutList(
                        Note.Kind.COLUMNS_IGNORED, values(column).get(0)));
        if (isBackwards(term, definition)) {
            notes.addAboutList(Note.Kind.COLUMNS_SWAPPED, "");
            return cut(definition, term);
        }
        return cut(term, definition);
    }

    private List<Row> cut(int term, int definition) {
        return rows.stream()
                .map(row -> row.cells().size() == 1 ? row : Row.of(row.number(), row.cell(term), row.cell(definition)))
                .toList();
    }

    /** The columns that hold something other than row numbers. */
    private List<Integer> inUse() {
        int width = rows.stream().mapToInt(row -> row.cells().size()).max().orElse(0);
        List<Integer> columns = new ArrayList<>(IntStream.range(0, Math.min(width, MAX_COLUMNS))
                .filter(column -> !values(column).isEmpty())
                .boxed()
                .toList());
        if (columns.size() > 1 && Shapes.share(values(columns.get(0)), COUNTER.asMatchPredicate()) > 0.7) {
            columns.remove(0);
        }
        return columns;
    }

    /** Removes the chosen column, or failing that the first, from those left. With none left, gives an empty one. */
    private static int take(List<Integer> rest, Optional<Integer> chosen) {
        Integer column = chosen.orElse(rest.isEmpty() ? Integer.MAX_VALUE : rest.get(0));
        rest.remove(column);
        return column;
    }

    /** The next column, unless it holds labels and a later one holds more, as with "noun" before a definition. */
    private Optional<Integer> wordiest(List<Integer> rest) {
        if (rest.isEmpty() || !isLabel(rest.get(0))) {
            return Optional.empty();
        }
        return rest.stream()
                .max(Comparator.comparing((Integer column) -> !isLabel(column))
                        .thenComparingDouble(column -> Shapes.meanWords(values(column))));
    }

    /** A unit's name or a part of speech: a few short values, over and over. */
    private boolean isLabel(int column) {
        List<String> values = values(column);
        boolean repeats = values.stream().distinct().count() * 3 <= values.size() * 2L;
        return repeats && Shapes.meanWords(values) <= 2 && inUse().size() > 2;
    }

    private boolean isBackwards(int term, int definition) {
        double termWords = Shapes.meanWords(values(term));
        double definitionWords = Shapes.meanWords(values(definition));
        return values(definition).size() * 2 > values(term).size()
                && termWords >= 3.5
                && definitionWords * 2 < termWords;
    }

    private List<String> values(int column) {
        boolean hasColumns = rows.stream().anyMatch(row -> row.cells().size() > 1);
        return rows.stream()
                .filter(row -> !hasColumns || row.cells().size() > 1)
                .map(row -> row.cell(column))
                .filter(cell -> !cell.isEmpty())
                .toList();
    }
}
