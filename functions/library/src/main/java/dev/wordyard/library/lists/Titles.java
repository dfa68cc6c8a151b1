package dev.wordyard.library.lists;

import java.util.ArrayList;
import java.util.List;

/** Drops the titles above a list and the headings within it. Its rows are a term and, perhaps, a definition. */
final class Titles {
    private static final int MAX_TITLE_ROWS = 4;

    private final List<Row> rows;
    private final double defined;
    private final double capitalized;
    private final double titleLike;

    private Titles(List<Row> rows) {
        this.rows = rows;
        List<Row> below = rows.subList(Math.min(1, rows.size()), rows.size());
        this.defined = Shapes.share(below, row -> !row.cell(1).isEmpty());
        this.capitalized = Shapes.share(below, row -> Shapes.isCapitalized(row.cell(0)));
        this.titleLike = Shapes.share(below, row -> Shapes.soundsLikeTitle(row.cell(0)));
    }

    /** @param headed whether a header stood above these rows, so that any title has gone with it */
    static List<Row> drop(List<Row> rows, boolean headed, Notes notes) {
        Titles titles = new Titles(rows);
        List<Row> kept = new ArrayList<>();
        for (int index = 0; index < rows.size(); index++) {
            boolean onTop = !headed && kept.isEmpty() && index < Math.min(MAX_TITLE_ROWS, rows.size() - 1);
            if (titles.isHeading(rows.get(index)) || (onTop && titles.isTitle(index))) {
                notes.add(Note.Kind.TITLE_SKIPPED, rows.get(index));
            } else {
                kept.add(rows.get(index));
            }
        }
        return kept;
    }

    private boolean isHeading(Row row) {
        String text = row.cell(0);
        boolean sounds = Shapes.soundsLikeTitle(text) && titleLike < 0.5;
        return Shapes.isHeading(text) || (row.cell(1).isEmpty() && (text.endsWith(":") || sounds));
    }

    private boolean isTitle(int index) {
        Row row = rows.get(index);
        String text = row.cell(0);
        if (!row.cell(1).isEmpty()) {
            // "Unit 3: Cells" splits like an entry.
            return Shapes.isShort(row.cell(1)) && Shapes.soundsLikeTitle(text) && titleLike < 0.5;
        }
        boolean standsApart = isBeforeGap(index) && !isBeforeGap(index + 1);
        boolean standsOut = Shapes.isCapitalized(text) && capitalized < 0.3;
        if (defined < 0.7) {
            boolean longer = Shapes.words(text) >= 2 + Shapes.meanWords(terms(index + 1));
            return (standsApart && (standsOut || longer || (Shapes.isCapitalized(text) && rows.size() > 3)))
                    || (standsOut && longer);
        }
        boolean unsplit = row.cells().size() == 1;
        return standsApart
                || standsOut
                || Shapes.words(text) > 2
                || (unsplit && Shapes.isCapitalized(text) && defined == 1);
    }

    private boolean isBeforeGap(int index) {
        return index + 1 < rows.size()
                && rows.get(index + 1).number() > rows.get(index).number() + 1;
    }

    private List<String> terms(int from) {
        return rows.stream().skip(from).map(row -> row.cell(0)).toList();
    }
}
