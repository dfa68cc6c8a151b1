package dev.wordyard.library.lists;

import static dev.wordyard.library.lists.Items.commonest;
import static dev.wordyard.library.lists.Items.each;
import static dev.wordyard.library.lists.Items.firstOf;
import static dev.wordyard.library.lists.Items.where;
import static dev.wordyard.library.lists.Shapes.script;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The last look at a reading, whatever rule made it: whether many of its rows seem to be split in the wrong place. */
final class Doubts {
    private static final int FEWEST = 3;
    private static final Pattern SEVERAL_PARTS = Pattern.compile("[\\p{L}\\p{N}][^\\p{L}\\p{M}\\p{N}'’]++\\p{L}");

    /** A sign that no term has in its spelling, or a hyphen beside a space, with more after it. */
    private static final Pattern SIGN = Pattern.compile("\\p{L}.*?(?:[\\p{P}\\p{S}&&[^-'’.?!&…]]|- | -|\\. ).*\\p{L}");

    private static final Pattern MARKED = Pattern.compile("\\d*+[\\p{P}\\p{S}&&[^-¿¡]]\\P{L}*+\\p{L}");
    private static final Pattern BRACKETED = Pattern.compile("\\([^()]*+\\)");

    /** A sign, or a word longer than an article. */
    private static final Pattern PREFIX = Pattern.compile("[\\p{S}\\p{Pd}/:|#@*]++|[\\p{L}\\p{M}]{4,}+[: ]");

    private Doubts() {}

    /** @param pairs rows of a term and, perhaps, a definition */
    static void note(List<Row> pairs, Notes notes) {
        List<Row> rows = each(
                where(firstOf(pairs, Table.ROWS_JUDGED), row -> !row.text().isEmpty()), row -> row.map(Note::clipped));
        String prefix = commonest(each(rows, Doubts::prefix)).orElse("");
        boolean pattern = rows.size() >= Shapes.FEWEST_FOR_A_PATTERN;
        String term = commonest(each(rows, Row::text)).orElse("");
        String script = commonest(each(rows, row -> script(row.text()))).orElse("");
        among(rows, 0.15, Doubts::isUnsplit)
                .or(() -> among(
                        rows, 0.3, row -> !row.isSplit() && !script(row.text()).equals(script)))
                .or(() -> among(rows, 0.3, row -> pattern && row.text().equals(term)))
                .or(() -> among(rows, 0.5, Doubts::hasMoreThanATerm))
                .or(() -> among(
                        rows,
                        0.85,
                        row -> pattern
                                && !row.isSplit()
                                && SEVERAL_PARTS.matcher(row.text()).find()))
                .or(() -> among(
                        rows,
                        0.7,
                        row -> pattern && !prefix.isEmpty() && prefix(row).equals(prefix)))
                .ifPresent(row -> notes.addAboutList(Note.Kind.NO_SEPARATOR, String.join(" → ", row.filled())));
    }

    private static Optional<Row> among(List<Row> rows, double share, Predicate<Row> doubtful) {
        List<Row> found = where(rows, doubtful);
        return found.size() >= Math.max(FEWEST, share * rows.size()) ? Optional.of(found.get(0)) : Optional.empty();
    }

    private static boolean isUnsplit(Row row) {
        String term = row.text();
        return !row.isSplit() && (SIGN.matcher(term).find() || Shapes.hasTwoScripts(term) || !Shapes.couldBeTerm(term));
    }

    /** The term has a mark before it, or a definition of its own after it. */
    private static boolean hasMoreThanATerm(Row row) {
        String term = BRACKETED.matcher(row.text()).replaceAll("");
        return MARKED.matcher(term).lookingAt()
                || Shapes.hasTwoScripts(term)
                || Separator.asEntry(term).isPresent();
    }

    private static String prefix(Row row) {
        Matcher start = PREFIX.matcher(row.cell(1));
        return start.lookingAt() ? start.group() : "";
    }
}
