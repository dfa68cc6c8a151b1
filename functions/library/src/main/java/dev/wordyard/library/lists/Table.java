package dev.wordyard.library.lists;

import dev.wordyard.core.Limits;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Word;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Turns rows, from whatever form they came, into entries. */
final class Table {
    private Table() {}

    static List<Entry> entries(List<Row> rows, Notes notes) {
        noteBlanks(rows, notes);
        List<Row> filled = upright(rows, notes).stream()
                .filter(row -> row.cells().stream().anyMatch(Shapes::hasLetters))
                .map(row -> Shapes.isHeading(row.cell(0)) ? Row.of(row.number(), String.join(", ", row.filled())) : row)
                .toList();
        Optional<Header> header = Header.find(filled);
        List<Row> body = header.map(found -> below(found, filled, notes)).orElse(filled);
        List<Row> pairs = new Columns(body, notes).pairs(header);
        return check(Annotations.drop(Titles.drop(pairs, header.isPresent(), notes), notes), notes);
    }

    /** Turns a table that has its terms along one row, and under each something longer. */
    private static List<Row> upright(List<Row> rows, Notes notes) {
        List<Row> filled = rows.stream().filter(row -> !row.isBlank()).toList();
        if (filled.size() != 2 || Header.find(filled).filter(Header::namesBoth).isPresent()) {
            return rows;
        }
        Row terms = filled.get(0);
        Row definitions = filled.get(1);
        List<Row> turned = IntStream.range(
                        0, Math.max(terms.cells().size(), definitions.cells().size()))
                .mapToObj(column -> Row.of(terms.number(), terms.cell(column), definitions.cell(column)))
                .filter(row -> !row.isBlank())
                .toList();
        double defined = Shapes.share(
                turned, row -> Shapes.isShort(row.cell(0)) && Shapes.words(row.cell(1)) > Shapes.words(row.cell(0)));
        if (turned.size() < 3 || defined < 0.75) {
            return rows;
        }
        notes.addAboutList(Note.Kind.READ_ACROSS, "");
        return turned;
    }

    private static void noteBlanks(List<Row> rows, Notes notes) {
        int end = rows.size();
        while (end > 0 && rows.get(end - 1).isBlank()) {
            end--;
        }
        rows.subList(0, end).stream()
                .filter(Row::isBlank)
                .findFirst()
                .ifPresent(row -> notes.add(Note.Kind.BLANK_SKIPPED, row));
    }

    private static List<Row> below(Header header, List<Row> rows, Notes notes) {
        int at = rows.indexOf(header.row());
        List<String> names = header.row().filled();
        List<Row> body = new ArrayList<>();
        for (int index = 0; index < rows.size(); index++) {
            Row row = rows.get(index);
            if (row.filled().equals(names)) {
                notes.add(Note.Kind.HEADER_SKIPPED, row);
            } else if (index < at) {
                notes.add(Note.Kind.TITLE_SKIPPED, row);
            } else {
                body.add(row);
            }
        }
        return body;
    }

    private static List<Entry> check(List<Row> pairs, Notes notes) {
        boolean mostlyDefined = Shapes.share(pairs, row -> !row.cell(1).isEmpty()) >= 0.5;
        List<Entry> entries = new ArrayList<>();
        Set<List<String>> seen = new HashSet<>();
        Set<Word> defined = new HashSet<>();
        for (Row row : pairs) {
            Entry entry = Entry.of(row.cell(0), row.cell(1));
            if (entry.term().length() == 0) {
                notes.add(Note.Kind.NO_TERM, row);
            } else if (!seen.add(List.of(entry.term().key(), entry.definition()))) {
                notes.add(Note.Kind.REPEAT_SKIPPED, row.number(), row.cell(0));
            } else {
                boolean repeated = !entry.definition().isEmpty() && !defined.add(entry.term());
                problem(entry, repeated, mostlyDefined).ifPresent(kind -> notes.add(kind, row.number(), row.cell(0)));
                entries.add(entry);
            }
        }
        return entries;
    }

    private static Optional<Note.Kind> problem(Entry entry, boolean repeated, boolean mostlyDefined) {
        String definition = entry.definition();
        if (entry.term().length() > Limits.LETTERS_PER_TERM) {
            return Optional.of(Note.Kind.TERM_TOO_LONG);
        }
        if (definition.codePointCount(0, definition.length()) > Limits.CHARACTERS_PER_CLUE) {
            return Optional.of(Note.Kind.DEFINITION_TOO_LONG);
        }
        if (definition.isEmpty() && mostlyDefined) {
            return Optional.of(Note.Kind.NO_DEFINITION);
        }
        return repeated ? Optional.of(Note.Kind.REPEATED_TERM) : Optional.empty();
    }
}
