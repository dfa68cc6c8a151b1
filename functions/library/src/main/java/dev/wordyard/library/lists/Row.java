package dev.wordyard.library.lists;

import static dev.wordyard.library.lists.Items.each;
import static dev.wordyard.library.lists.Items.where;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A row of a table. A line of text that is not split yet is a row of one cell.
 *
 * @param number the line or spreadsheet row, from 1; 0 for names that stand on no line of their own
 */
record Row(int number, List<String> cells, Role role) {
    /** What the file itself marks a row as. */
    enum Role {
        PLAIN,
        /** The names of the columns. */
        HEADER,
        /** A line with a bullet or a number at the list's outer level, which therefore continues no other. */
        ITEM
    }

    Row(int number, List<String> cells) {
        this(number, cells, Role.PLAIN);
    }

    Row as(Role changed) {
        return new Row(number, cells, changed);
    }

    boolean isHeader() {
        return role == Role.HEADER;
    }

    boolean isItem() {
        return role == Role.ITEM;
    }

    Row with(List<String> changed) {
        return new Row(number, changed, role);
    }

    Row with(String... changed) {
        return with(List.of(changed));
    }

    /** With these cells in place of its last. */
    Row withLast(List<String> parts) {
        return with(Stream.concat(cells.stream().limit(cells.size() - 1L), parts.stream())
                .toList());
    }

    Row map(Function<String, String> change) {
        return with(each(cells, change));
    }

    String text() {
        return cell(0);
    }

    /** Empty for a column that the row lacks. */
    String cell(int column) {
        return column >= 0 && column < cells.size() ? cells.get(column) : "";
    }

    List<String> filled() {
        return where(cells, cell -> !cell.isBlank());
    }

    boolean isSplit() {
        return filled().size() > 1;
    }

    boolean isBlank() {
        return filled().isEmpty();
    }

    static List<Row> nonBlank(List<Row> rows) {
        return where(rows, row -> !row.isBlank());
    }
}
