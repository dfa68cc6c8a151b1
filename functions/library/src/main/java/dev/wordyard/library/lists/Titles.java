package dev.wordyard.library.lists;

import static dev.wordyard.library.lists.Items.below;
import static dev.wordyard.library.lists.Items.each;
import static dev.wordyard.library.lists.Items.share;
import static dev.wordyard.library.lists.Items.where;
import static dev.wordyard.library.lists.Shapes.meanWords;
import static dev.wordyard.library.lists.Shapes.words;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Drops the titles above a list and the headings within it. Its rows are a term and, perhaps, a definition. */
final class Titles {
    private static final int MAX_TITLE_ROWS = 4;

    private Titles() {}

    /** @param headed whether a header stood above these rows, so that any title has gone with it */
    static List<Row> drop(List<Row> rows, boolean headed, Notes notes) {
        boolean rare =
                share(rows.subList(Math.min(1, rows.size()), rows.size()), row -> Shapes.soundsLikeTitle(row.text()))
                        < 0.5;
        Set<Integer> gaps = Set.copyOf(where(
                below(rows.size()),
                at -> at > 0 && rows.get(at).number() > rows.get(at - 1).number() + 1));
        boolean sectioned = gaps.size() * 3 < rows.size() && share(rows, Row::isSplit) >= 0.7;
        List<Row> kept = new ArrayList<>();
        for (int at = 0; at < rows.size(); at++) {
            Row row = rows.get(at);
            boolean onTop = !headed && kept.isEmpty() && at < Math.min(MAX_TITLE_ROWS, rows.size() - 1);
            boolean sounds = rare && Shapes.soundsLikeTitle(row.text());
            // "Unit 3: Cells" splits like an entry.
            boolean isTitle = row.cell(1).isEmpty()
                    ? sounds || row.text().endsWith(":") || (onTop && standsOut(row, rows.subList(at + 1, rows.size())))
                    : sounds && onTop && Shapes.isShort(row.cell(1));
            // Among entries that follow closely, a capitalised row after a gap heads a section.
            isTitle |= sectioned
                    && !row.isSplit()
                    && gaps.contains(at)
                    && Shapes.isCapitalized(row.text())
                    && at + 1 < rows.size()
                    && rows.get(at + 1).isSplit();
            if (isTitle || Shapes.isHeading(row.text())) {
                notes.add(Note.Kind.TITLE_SKIPPED, row);
            } else {
                kept.add(row);
            }
        }
        return kept;
    }

    /** By a gap below it, its capital, its length, or lacking the definition that the rest have. */
    private static boolean standsOut(Row row, List<Row> rest) {
        int next = rest.get(0).number();
        boolean apart =
                next > row.number() + 1 && (rest.size() < 2 || rest.get(1).number() <= next + 1);
        boolean capital = Shapes.isCapitalized(row.text());
        boolean onlyCapital = capital && share(rest, other -> Shapes.isCapitalized(other.text())) < 0.3;
        double defined = share(rest, other -> !other.cell(1).isEmpty());
        boolean longer = words(row.text()) >= 2 + meanWords(each(rest, Row::text));
        return defined < 0.7
                ? (apart && (onlyCapital || longer || (capital && rest.size() > 2))) || (onlyCapital && longer)
                : apart || onlyCapital || words(row.text()) > 2 || (row.cells().size() == 1 && capital && defined == 1);
    }
}
