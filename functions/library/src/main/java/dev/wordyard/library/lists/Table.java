package dev.wordyard.library.lists;

import dev.wordyard.core.ErrorCode;
import dev.wordyard.library.files.Unreadable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Stream;

/** What every text and file becomes before it is read as a list. */
record Table(List<Row> rows, Optional<Separator> separator) {
    static final int MAX_COLUMNS = 50;

    /** Room for several lists' worth, with blank lines and wrapped definitions. */
    static final int MAX_ROWS = 20_000;

    Table {
        if (rows.size() > MAX_ROWS) {
            throw new Unreadable(ErrorCode.TOO_MANY_ENTRIES, "There are more than 20,000 rows. Send a part of them.");
        }
    }

    Table(List<Row> rows, Separator separator) {
        this(rows, Optional.of(separator));
    }

    static Table numbered(Stream<List<String>> rows) {
        List<Row> numbered = new ArrayList<>();
        rows.limit(MAX_ROWS + 1).forEachOrdered(cells -> numbered.add(Row.of(numbered.size() + 1, cells)));
        return new Table(numbered, Optional.empty());
    }

    /** Records, such as JSON objects, under a header of their keys. */
    static Table ofRecords(SortedMap<Integer, Map<String, String>> byNumber) {
        List<String> names = byNumber.values().stream()
                .flatMap(fields -> fields.keySet().stream())
                .distinct()
                .limit(MAX_COLUMNS)
                .toList();
        List<Row> rows = new ArrayList<>(List.of(new Row(0, names, true)));
        byNumber.forEach((number, fields) -> rows.add(Row.of(
                number,
                names.stream().map(name -> fields.getOrDefault(name, "")).toList())));
        return new Table(rows, Optional.empty());
    }
}
