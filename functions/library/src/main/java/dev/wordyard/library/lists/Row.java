package dev.wordyard.library.lists;

import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A row of a table. A line of text that is not split yet is a row of one cell.
 *
 * @param number the line or spreadsheet row, from 1; 0 for names that stand on no line of their own
 * @param isHeader whether the file itself marks it as the names of the columns
 */
record Row(int number, List<String> cells, boolean isHeader) {
    static Row of(int number, List<String> cells) {
        return new Row(number, cells, false);
    }

    Row with(List<String> changed) {
        return new Row(number, changed, isHeader);
    }

    Row with(String... changed) {
        return with(List.of(changed));
    }

    Row map(UnaryOperator<String> change) {
        return with(cells.stream().map(change).toList());
    }

    String text() {
        return cell(0);
    }

    /** Empty for a column that the row lacks. */
    String cell(int column) {
        return column >= 0 && column < cells.size() ? cells.get(column) : "";
    }

    List<String> filled() {
        return cells.stream().filter(cell -> !cell.isBlank()).toList();
    }

    boolean isSplit() {
        return filled().size() > 1;
    }

    boolean isBlank() {
        return cells.stream().allMatch(String::isBlank);
    }

    static List<Row> nonBlank(List<Row> rows) {
        return rows.stream().filter(row -> !row.isBlank()).toList();
    }
}
