package dev.wordyard.library.lists;

import java.util.List;
import java.util.function.UnaryOperator;

/** A line or spreadsheet row, split into cells. Every form of list is first brought to this. */
record Row(int number, List<String> cells) {
    static Row of(int number, String... cells) {
        return new Row(number, List.of(cells));
    }

    /** Empty beyond the row's end. */
    String cell(int column) {
        return column < cells.size() ? cells.get(column) : "";
    }

    List<String> filled() {
        return cells.stream().filter(cell -> !cell.isBlank()).toList();
    }

    boolean isBlank() {
        return cells.stream().allMatch(String::isBlank);
    }

    Row map(UnaryOperator<String> change) {
        return new Row(number, cells.stream().map(change).toList());
    }
}
