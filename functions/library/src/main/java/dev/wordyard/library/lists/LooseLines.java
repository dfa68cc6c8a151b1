package dev.wordyard.library.lists;

import static dev.wordyard.library.lists.Items.below;
import static dev.wordyard.library.lists.Items.each;
import static dev.wordyard.library.lists.Items.share;
import static dev.wordyard.library.lists.Items.where;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Decides what a line without the list's separator is: an entry typed another way, the rest of a definition, or a word. */
final class LooseLines {
    /** Far past any definition. Joining without end would take time that grows with the square of the text. */
    private static final int MAX_JOINED = 5000;

    private LooseLines() {}

    static List<Row> attach(List<Row> given, Notes notes) {
        List<Row> rows = withPartsSplit(given);
        // With blank lines between entries, all the lines between two of them are one entry.
        List<Integer> entries =
                where(below(rows.size()), at -> at > 0 && rows.get(at).isSplit());
        boolean cards = share(entries, at -> rows.get(at - 1).isBlank()) > 0.7;
        double bold = share(entries, at -> rows.get(at).text().startsWith("**"));
        // A few bold terms say nothing of a long run of bare words beside them.
        boolean boldTerms =
                bold > 0.5 && entries.size() * 4 > Row.nonBlank(rows).size();
        String script = Shapes.scriptOfTerms(rows);
        List<Row> attached = new ArrayList<>();
        boolean open = false;
        for (Row row : rows) {
            String text = row.text();
            boolean loose =
                    row.cells().size() == 1 && !row.isBlank() && !Shapes.isHeading(text) && !Shapes.isTitleLine(text);
            Row next = loose && (row.isItem() || !(cards && open)) ? splitAnotherWay(row, script) : row;
            if (loose && bold < 0.3 && entries.size() > 2 && text.matches("\\*\\*[^*]++\\*\\*\\s*+")) {
                notes.add(Note.Kind.TITLE_SKIPPED, row);
            } else if (loose
                    && open
                    && !(row.isItem() && attached.get(attached.size() - 1).isItem())
                    && !next.isSplit()
                    && (cards || !Shapes.isShort(text) || text.matches("  .*|.*\\."))) {
                Row joined = extended(attached.remove(attached.size() - 1), text);
                attached.add(joined);
                open = joined.cell(joined.cells().size() - 1).length() < MAX_JOINED;
                if (!cards) {
                    notes.add(Note.Kind.LINE_JOINED, row);
                }
            } else if (loose && !next.isSplit() && boldTerms && !text.startsWith("**") && !attached.isEmpty()) {
                // Where the terms are in bold, a plain line only says more about one of them.
                notes.add(Note.Kind.ASIDES_SKIPPED, row);
            } else {
                open = next.isSplit() && !next.isHeader();
                attached.add(next);
            }
        }
        return cards ? Row.nonBlank(attached) : attached;
    }

    /** @param script that of the terms, in a list whose definitions have another */
    private static Row splitAnotherWay(Row row, String script) {
        return Separator.asEntry(row.text())
                .or(() -> Stream.of(Separator.SPACES, Separator.SPACE, Separator.HYPHEN)
                        .flatMap(separator -> separator.afterShortTerm(row.text()).stream())
                        .filter(sides -> Shapes.script(sides.get(0)).equals(script)
                                && !Shapes.script(sides.get(1)).equals(script))
                        .findFirst())
                .map(row::with)
                .orElse(row);
    }

    /** A long run of unsplit lines is a part of the list, which may have a separator of its own. */
    private static List<Row> withPartsSplit(List<Row> given) {
        List<Row> rows = new ArrayList<>(given);
        int start = 0;
        for (int end = 0; end <= rows.size(); end++) {
            if (end == rows.size() || rows.get(end).cells().size() > 1) {
                split(rows.subList(start, end));
                start = end + 1;
            }
        }
        return rows;
    }

    private static void split(List<Row> part) {
        List<String> lines = where(each(Row.nonBlank(part), row -> row.text().strip()), text -> !Shapes.isTitle(text));
        if (lines.size() >= Shapes.FEWEST_FOR_A_PATTERN && !Shapes.isProse(lines)) {
            Separator.of(lines)
                    .ifPresent(separator -> part.replaceAll(row -> Shapes.isTitle(row.text())
                            ? row
                            : separator
                                    .split(row.text().strip(), false)
                                    .filter(sides -> Shapes.isShort(sides.get(0)))
                                    .map(row::with)
                                    .orElse(row)));
        }
    }

    private static Row extended(Row row, String line) {
        return row.withLast(List.of(row.cell(row.cells().size() - 1) + " " + line));
    }
}
