package dev.wordyard.library.lists;

import static dev.wordyard.library.lists.Items.below;
import static dev.wordyard.library.lists.Items.each;
import static dev.wordyard.library.lists.Items.firstOf;
import static dev.wordyard.library.lists.Items.share;
import static dev.wordyard.library.lists.Items.where;
import static dev.wordyard.library.lists.Shapes.words;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A table's rows below its header, without blank rows, markup and repeats of the header. */
record Body(Optional<Header> header, List<Row> rows) {
    /** @param headed whether the first row names the columns, if the user has said */
    static Body of(List<Row> given, Optional<Boolean> headed, Notes notes) {
        for (int at = 1; at < given.size(); at++) {
            if (given.get(at - 1).isBlank() && !given.get(at).isBlank()) {
                notes.add(Note.Kind.BLANK_SKIPPED, given.get(at - 1));
            }
        }
        List<Row> rows = each(upright(Row.nonBlank(given), notes), Body::withHeadingWhole);
        Optional<Header> header = Header.find(rows)
                .filter(found -> headed.orElse(true) || found.row().number() == 0)
                .or(() -> headed.orElse(false) ? Header.first(rows) : Optional.empty());
        List<String> names = header.map(found -> found.row().filled()).orElse(List.of());
        List<Row> body = new ArrayList<>();
        boolean below = header.isEmpty();
        List<Integer> places = List.of();
        for (Row row : rows) {
            boolean isHeader = header.isPresent() && (row.isHeader() || names.equals(row.filled()));
            below |= isHeader;
            places = row.isHeader() && isHeader ? header.orElseThrow().placesIn(row) : places;
            if (below && !isHeader) {
                boolean moved = row.cells().size() > 1 && !places.equals(below(places.size()));
                body.add((moved ? row.with(each(places, row::cell)) : row).map(Markup::strip));
            } else if (row.number() > 0) {
                notes.add(isHeader ? Note.Kind.HEADER_SKIPPED : Note.Kind.TITLE_SKIPPED, row);
            }
        }
        int width = header.map(Header::period).orElse(0);
        return new Body(
                header,
                where(width > 0 ? stacked(body, width) : body, row -> Shapes.hasLetters(String.join("", row.cells()))));
    }

    /** Puts tables that stand side by side one under another. */
    private static List<Row> stacked(List<Row> rows, int width) {
        return Table.limited(Stream.iterate(0, start -> start < Table.MAX_COLUMNS, start -> start + width)
                .flatMap(start -> where(rows, row -> row.cells().size() > start).stream()
                        .map(row -> row.with(
                                firstOf(row.cells().subList(start, row.cells().size()), width))))
                .filter(row -> !row.isBlank()));
    }

    private static Row withHeadingWhole(Row row) {
        return Shapes.isHeading(row.text()) && !row.isHeader() ? row.with(String.join(", ", row.filled())) : row;
    }

    /** Turns a table that has its terms along one row, and under each something longer. */
    private static List<Row> upright(List<Row> rows, Notes notes) {
        if (rows.size() != 2 || Header.find(rows).filter(Header::isCertain).isPresent()) {
            return rows;
        }
        Row terms = rows.get(0);
        List<Integer> columns = below(terms.cells().size());
        List<Row> turned = Row.nonBlank(
                each(columns, at -> terms.with(terms.cell(at), rows.get(1).cell(at))));
        Predicate<Row> isEntry = row -> Shapes.isShort(row.text()) && words(row.cell(1)) > words(row.text());
        if (turned.size() < 3 || share(turned, isEntry) < 0.75) {
            return rows;
        }
        notes.addAboutList(Note.Kind.READ_ACROSS, "");
        return turned;
    }
}
