package dev.wordyard.library.lists;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Decides what a line without the list's separator is: an entry typed another way, the rest of a definition, or a word. */
final class LooseLines {
    private LooseLines() {}

    static List<Row> attach(List<Row> rows, Notes notes) {
        boolean cards = areCards(rows);
        List<Row> attached = new ArrayList<>();
        boolean open = false;
        for (Row row : rows) {
            boolean loose = row.cells().size() == 1
                    && !row.isBlank()
                    && !Shapes.isHeading(row.cell(0))
                    && !Shapes.isTitleLine(row.cell(0));
            Optional<Row> entry = loose && !(cards && open) ? splitAnotherWay(row) : Optional.empty();
            if (loose && open && entry.isEmpty() && (cards || continues(row.cell(0)))) {
                attached.add(extended(attached.remove(attached.size() - 1), row.cell(0)));
                if (!cards) {
                    notes.add(Note.Kind.LINE_JOINED, row);
                }
            } else {
                Row next = entry.orElse(row);
                open = next.isSplit();
                if (!cards || !next.isBlank()) {
                    attached.add(next);
                }
            }
        }
        return attached;
    }

    /** Whether blank lines stand between entries, so that all the lines between two of them are one entry. */
    private static boolean areCards(List<Row> rows) {
        int entries = 0;
        int afterBlank = 0;
        for (int index = 1; index < rows.size(); index++) {
            if (rows.get(index).isSplit()) {
                entries++;
                afterBlank += rows.get(index - 1).isBlank() ? 1 : 0;
            }
        }
        return afterBlank > 0.7 * entries;
    }

    private static Optional<Row> splitAnotherWay(Row row) {
        return Arrays.stream(Separator.values())
                .filter(Separator::isDeliberate)
                .flatMap(separator -> separator.split(row.cell(0).strip()).stream())
                .filter(sides -> Shapes.isShort(sides.get(0)) && !sides.get(1).isBlank())
                .min((one, other) -> one.get(0).length() - other.get(0).length())
                .map(sides -> row.with(sides));
    }

    private static boolean continues(String line) {
        return !Shapes.isShort(line) || line.startsWith("  ") || line.endsWith(".");
    }

    private static Row extended(Row row, String line) {
        List<String> cells = new ArrayList<>(row.cells());
        int last = cells.size() - 1;
        cells.set(last, cells.get(last) + " " + line);
        return row.with(cells);
    }
}
