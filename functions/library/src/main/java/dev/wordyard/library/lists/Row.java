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
 * @param isHeader whether the file itself marks it as the names of the columns
 */
record Row(int number, List<String> cells, boolean isHeader) {
    Row with(List<String> changed) {
        return new Row(number, changed, isHeader);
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
