package dev.wordyard.library.lists;

import static dev.wordyard.library.lists.Items.below;
import static dev.wordyard.library.lists.Items.each;

import dev.wordyard.core.ErrorCode;
import dev.wordyard.library.files.Unreadable;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What every text and file becomes before it is read as a list. */
record Table(List<Row> rows, Optional<Splitter> separator) {
    static final int MAX_COLUMNS = 50;
    static final int MAX_ROWS = 20_000;

    /** So many show a table's pattern. */
    static final int ROWS_JUDGED = 500;

    Table {
        if (rows.size() > MAX_ROWS) {
            throw new Unreadable(ErrorCode.TOO_MANY_ENTRIES, "There are more than 20,000 rows. Send a part of them.");
        }
    }

    Table(List<Row> rows, Splitter separator) {
        this(rows, Optional.of(separator));
    }

    /** The rows, unless they are too many for a table. */
    static List<Row> limited(Stream<Row> rows) {
        return new Table(rows.limit(MAX_ROWS + 1).toList(), Optional.empty()).rows();
    }

    /** @param names those of the columns, if they have any */
    static Table numbered(List<String> names, Stream<List<String>> cells) {
        List<List<String>> all = cells.limit(MAX_ROWS + 1).toList();
        List<Row> rows = each(
                below(all.size() + 1),
                at -> at == 0 ? new Row(0, names, Row.Role.HEADER) : new Row(at, all.get(at - 1)));
        return new Table(rows.subList(names.isEmpty() ? 1 : 0, rows.size()), Optional.empty());
    }
}
