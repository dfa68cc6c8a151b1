package dev.wordyard.library.lists;

import dev.wordyard.engine.words.ListLanguage;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A row that names the columns, with what each name means. */
record Header(Row row, List<ColumnName> names) {
    private static final int MAX_ROWS_ABOVE = 10;
    private static final int ROWS_COMPARED = 30;

    static Header of(Row row) {
        return new Header(
                row,
                row.cells().stream()
                        .limit(Table.MAX_COLUMNS)
                        .map(ColumnName::of)
                        .toList());
    }

    /** The first row that has columns, or else the very first. */
    static Optional<Header> first(List<Row> rows) {
        return Stream.concat(rows.stream().filter(Row::isSplit), rows.stream())
                .findFirst()
                .map(Header::of);
    }

    /** The header among the first rows. Below a row that could be an entry, it must be marked or name both columns. */
    static Optional<Header> find(List<Row> rows) {
        List<Row> top =
                rows.stream().filter(row -> !row.isBlank()).limit(ROWS_COMPARED).toList();
        boolean hasColumns = top.stream().anyMatch(Row::isSplit);
        int entriesAbove = 0;
        for (int at = 0; at < Math.min(top.size(), MAX_ROWS_ABOVE) && entriesAbove <= 3; at++) {
            Header header = of(top.get(at));
            String start = header.row.text();
            boolean couldBeEntry = hasColumns ? header.row.isSplit() : !Shapes.soundsLikeTitle(start);
            // A translator's phrasebook starts every row with its two languages.
            boolean recurs = top.size() > 1
                    && top.stream().allMatch(other -> other.text().equals(start));
            boolean first = entriesAbove == 0 && couldBeEntry && !recurs;
            if (header.row.isHeader()
                    || header.namesBoth()
                    || (first && (header.isNamed() || header.standsOut(top.subList(at + 1, top.size()))))) {
                return Optional.of(header);
            }
            entriesAbove += couldBeEntry && !Shapes.isHeading(start) ? 1 : 0;
        }
        return Optional.empty();
    }

    /** The column with the surest name of a kind. */
    Optional<Integer> column(Predicate<ColumnName> kind) {
        return names.stream().filter(kind).sorted().findFirst().map(names::indexOf);
    }

    boolean namesBoth() {
        return column(ColumnName::isTerm).isPresent()
                && column(ColumnName::isDefinition).isPresent();
    }

    /** The first column for each language that the header names. */
    List<Integer> languageColumns() {
        Map<ListLanguage, Integer> columns = new LinkedHashMap<>();
        IntStream.range(0, names.size())
                .forEach(at -> ListLanguage.namedBy(row.cell(at)).ifPresent(named -> columns.putIfAbsent(named, at)));
        return List.copyOf(columns.values());
    }

    /** Tells "Word, Spanish" and "Animal, Description" from "word, a unit of language". */
    private boolean isNamed() {
        List<String> labels = row.filled();
        boolean alike = labels.stream()
                .filter(label -> label.codePoints().anyMatch(Character::isLetter))
                .allMatch(label -> Shapes.words(label) <= 3 && Shapes.isCapitalized(label));
        boolean single = labels.stream().allMatch(label -> Shapes.words(label) == 1);
        boolean plainlyNamed = names.contains(ColumnName.TERM)
                || (labels.size() > 1 && names.contains(ColumnName.DEFINITION))
                || (labels.size() > 2
                        && names.contains(ColumnName.ASIDE)
                        && !languageColumns().isEmpty());
        return languageColumns().size() > 1
                || (plainlyNamed
                        ? alike || single
                        : labels.size() == 1
                                && alike
                                && column(ColumnName::isTerm).isPresent());
    }

    /** Whether it alone is in bold, or is in the script of one column and not in that of another. */
    private boolean standsOut(List<Row> below) {
        List<Row> rows = below.stream().filter(Row::isSplit).toList();
        if (rows.size() < 3 || !row.isSplit() || !row.filled().stream().allMatch(Shapes::isShort)) {
            return false;
        }
        List<Double> alike = IntStream.range(0, names.size())
                .filter(at -> !Shapes.script(row.cell(at)).isEmpty())
                .mapToObj(at -> Shapes.share(
                        rows.stream().filter(other -> !other.cell(at).isBlank()).toList(),
                        other -> Shapes.script(other.cell(at)).equals(Shapes.script(row.cell(at)))))
                .toList();
        boolean full = Shapes.share(
                        rows, other -> other.filled().size() >= row.filled().size())
                > 0.5;
        return (isBold(row) && rows.stream().noneMatch(Header::isBold))
                || (full && alike.contains(0.0) && alike.stream().anyMatch(share -> share > 0.9));
    }

    private static boolean isBold(Row row) {
        return row.filled().stream().allMatch(cell -> cell.strip().startsWith("**"));
    }
}
