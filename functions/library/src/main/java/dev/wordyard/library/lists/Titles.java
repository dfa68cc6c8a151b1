package dev.wordyard.library.lists;

import static dev.wordyard.library.lists.Items.below;
import static dev.wordyard.library.lists.Items.each;
import static dev.wordyard.library.lists.Items.share;
import static dev.wordyard.library.lists.Items.where;
import static dev.wordyard.library.lists.Shapes.meanWords;
import static dev.wordyard.library.lists.Shapes.script;
import static dev.wordyard.library.lists.Shapes.words;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Drops the titles above a list and the headings within it. Its rows are a term and, perhaps, a definition. */
final class Titles {
    private static final int MAX_TITLE_ROWS = 4;

    private Titles() {}

    /** @param headed whether a header stood above these rows, so that any title has gone with it */
    static List<Row> drop(List<Row> rows, boolean headed, Notes notes) {
        // One label never follows another, but words whose clues are still to be written do.
        boolean labelled = where(below(rows.size() - 1), at -> isLabel(rows.get(at)) && isLabel(rows.get(at + 1)))
                        .size()
                < 3;
        Set<Row> sections = sections(rows);
        List<Row> kept = new ArrayList<>();
        for (int at = 0; at < rows.size(); at++) {
            Row row = rows.get(at);
            boolean onTop = !headed && kept.isEmpty() && at < Math.min(MAX_TITLE_ROWS, rows.size() - 1);
            boolean sounds = Shapes.soundsLikeTitle(row.text());
            // "Unit 3: Cells" splits like an entry.
            boolean isTitle = row.cell(1).isEmpty()
                    ? sounds
                            || (labelled && isLabel(row))
                            || sections.contains(row)
                            || (onTop && standsOut(row, rows.subList(at + 1, rows.size())))
                    : sounds && onTop && Shapes.isShort(row.cell(1));
            if (isTitle || Shapes.isHeading(row.text())) {
                notes.add(Note.Kind.TITLE_SKIPPED, row);
            } else {
                kept.add(isLabel(row) ? row.with(Cards.asTerm(row.text())) : row);
            }
        }
        return kept;
    }

    private static boolean isLabel(Row row) {
        return !row.isSplit() && row.text().endsWith(":");
    }

    /** Among pairs, a lone cell heads the next ones if it has a capital and a gap above, or the definitions' script. */
    private static Set<Row> sections(List<Row> rows) {
        Predicate<Integer> afterGap =
                at -> at > 0 && rows.get(at).number() > rows.get(at - 1).number() + 1;
        boolean close = share(below(rows.size()), afterGap) < 0.33;
        String script = Shapes.scriptOfTerms(rows);
        Predicate<Integer> standsOut = at ->
                (close && afterGap.test(at) && Shapes.isCapitalized(rows.get(at).text()))
                        || (!script.isEmpty()
                                && !Shapes.hasTwoScripts(rows.get(at).text())
                                && !script(rows.get(at).text()).equals(script));
        List<Integer> lone = where(
                below(rows.size() - 1),
                at -> !rows.get(at).text().isEmpty()
                        && !rows.get(at).isSplit()
                        && rows.get(at + 1).isSplit());
        return share(rows, Row::isSplit) < 0.7 ? Set.of() : Set.copyOf(each(where(lone, standsOut), rows::get));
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
