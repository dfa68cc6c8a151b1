package dev.wordyard.library.lists;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A table's rows below its header, without blank rows, markup and repeats of the header. */
record Body(Optional<Header> header, List<Row> rows) {
    /** @param headed whether the first row names the columns, if the user has said */
    static Body of(List<Row> given, Optional<Boolean> headed, Notes notes) {
        IntStream.range(0, given.size() - 1)
                .filter(at -> given.get(at).isBlank() && !given.get(at + 1).isBlank())
                .limit(1)
                .forEach(at -> notes.add(Note.Kind.BLANK_SKIPPED, given.get(at)));
        List<Row> rows = upright(Row.nonBlank(given), notes).stream()
                .map(row -> Shapes.isHeading(row.text()) && !row.isHeader()
                        ? row.with(String.join(", ", row.filled()))
                        : row)
                .toList();
        Optional<Header> header = Header.find(rows)
                .filter(found -> headed.orElse(true) || found.row().number() == 0)
                .or(() -> headed.orElse(false) ? Header.first(rows) : Optional.empty());
        List<Row> body = new ArrayList<>();
        boolean below = header.isEmpty();
        for (Row raw : rows) {
            Row row = raw.map(Markup::strip);
            if (header.isPresent()
                    && (raw.isHeader() || raw.filled().equals(header.get().row().filled()))) {
                below = true;
                if (row.number() > 0) {
                    notes.add(Note.Kind.HEADER_SKIPPED, row);
                }
            } else if (!below) {
                notes.add(Note.Kind.TITLE_SKIPPED, row);
            } else if (row.cells().stream().anyMatch(Shapes::hasLetters)) {
                body.add(row);
            }
        }
        return new Body(header, body);
    }

    /** Turns a table that has its terms along one row, and under each something longer. */
    private static List<Row> upright(List<Row> rows, Notes notes) {
        if (rows.size() != 2
                || Header.of(rows.get(0)).namesBoth()
                || rows.get(0).isHeader()) {
            return rows;
        }
        Row terms = rows.get(0);
        Row definitions = rows.get(1);
        List<Row> turned = Row.nonBlank(IntStream.range(
                        0, Math.max(terms.cells().size(), definitions.cells().size()))
                .mapToObj(column -> terms.with(terms.cell(column), definitions.cell(column)))
                .toList());
        double defined = Shapes.share(
                turned, row -> Shapes.isShort(row.text()) && Shapes.words(row.cell(1)) > Shapes.words(row.text()));
        if (turned.size() < 3 || defined < 0.75) {
            return rows;
        }
        notes.addAboutList(Note.Kind.READ_ACROSS, "");
        return turned;
    }
}
