package dev.wordyard.library.lists;

import static dev.wordyard.library.lists.Items.distinct;
import static dev.wordyard.library.lists.Items.each;
import static dev.wordyard.library.lists.Items.share;
import static dev.wordyard.library.lists.Items.where;
import static dev.wordyard.library.lists.Shapes.meanWords;
import static dev.wordyard.library.lists.Shapes.words;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Terms with no definitions: one to a line, or side by side. */
final class BareWords {
    private static final Pattern BETWEEN_ITEMS = Pattern.compile("[,;|\\t，、]");
    private static final int MAX_PHRASE_WORDS = 3;

    private BareWords() {}

    /** How to read lines in which no separator was found. */
    static Separator separator(List<String> lines, Notes notes) {
        String text = String.join(" ", lines);
        double longLines = share(lines, line -> words(Annotations.without(line)) > MAX_PHRASE_WORDS);
        boolean unpunctuated = meanWords(lines) > 20 && text.split("[.,:?!] ", -1).length * 50 < words(text);
        boolean runOn = unpunctuated || (lines.size() == 1 && longLines == 1);
        if (runOn ? Shapes.hasFunctionWords(text) : Shapes.isProse(lines)) {
            throw ListReader.notAList();
        }
        if (runOn || longLines > 0.6) {
            notes.addAboutList(
                    runOn ? Note.Kind.WORDS_OR_COLUMNS : Note.Kind.SPLIT_AT_SPACE, runOn ? lines.get(0) : "");
            return runOn ? Separator.WORDS : Separator.SPACE;
        }
        return Separator.NONE;
    }

    /** Splits at commas and the like or, where that leaves more than phrases, at spaces too. */
    static Table split(List<Row> lines) {
        String text = String.join(",", each(lines, Row::text));
        boolean phrases = share(each(lines, Row::text), BETWEEN_ITEMS.asPredicate()) > 0
                && meanWords(List.of(BETWEEN_ITEMS.split(text))) <= MAX_PHRASE_WORDS;
        Pattern between = phrases ? BETWEEN_ITEMS : Pattern.compile("\\s|" + BETWEEN_ITEMS);
        return spread(each(lines, line -> Shapes.isTitle(line.text()) ? line : line.with(between.split(line.text()))));
    }

    /** One row for each cell. */
    static Table spread(List<Row> rows) {
        List<Row> words = new ArrayList<>();
        for (Row row : rows) {
            for (String word : row.isBlank() ? List.of("") : row.filled()) {
                words.add(row.with(word.strip().replaceAll("^(and|и) |(?<=\\p{L}{3})\\.$", "")));
            }
        }
        return new Table(Markers.strip(words), Separator.WORDS);
    }

    /**
     * Whether the cells are all alike, and too many for pairs.
     *
     * @param typed whether people type this delimiter between words, so that several lines of it are no table
     */
    static boolean areSideBySide(List<Row> rows, boolean typed, Notes notes) {
        List<Row> split = where(rows, Row::isSplit);
        // "word, work, world" alone is no header.
        if (!areAlike(split)
                || Header.find(rows)
                        .filter(header -> split.size() > 1 || header.isCertain())
                        .isPresent()) {
            return false;
        }
        Row first = split.get(0);
        double pairs = share(split, row -> row.filled().size() == 2);
        if (split.size() == 1) {
            return pairs == 0 || (typed && words(first.cell(1)) == 1);
        }
        // Definitions may have commas, as in "big,large, huge", or in "big, large, huge" among many plain pairs.
        boolean spacingChanges =
                share(split, row -> !row.cell(1).startsWith(" ") && row.cell(2).startsWith(" ")) > 0;
        if (!typed || spacingChanges || areColumns(split)) {
            return false;
        }
        if (pairs == 1
                ? first.cell(1).startsWith(" ")
                : distinct(each(split, row -> row.filled().size())) == 1) {
            notes.addAboutList(
                    pairs == 1 ? Note.Kind.WORDS_OR_PAIRS : Note.Kind.WORDS_OR_COLUMNS,
                    String.join(",", first.cells()));
        }
        return pairs <= 0.5;
    }

    private static boolean areAlike(List<Row> rows) {
        List<String> firsts = each(rows, row -> row.filled().get(0));
        List<String> others =
                rows.stream().flatMap(row -> row.filled().stream().skip(1)).toList();
        return (rows.size() == 1 || meanWords(others) < meanWords(firsts) + 0.7)
                && share(others, Shapes::isShort) > 0.9
                && share(firsts, Shapes::couldBeTerm) > 0.5;
    }

    /** A long and even grid, or columns in different scripts, or row numbers, or values that repeat. */
    private static boolean areColumns(List<Row> rows) {
        List<String> cells = rows.stream().flatMap(row -> row.filled().stream()).toList();
        int repeats = cells.size() - distinct(where(each(cells, String::strip), cell -> !cell.matches("\\d+")));
        int width = rows.get(0).cells().size();
        return (rows.size() >= 2 * Shapes.FEWEST_FOR_A_PATTERN
                        && share(rows, row -> row.cells().size() == width) > 0.9)
                || share(rows, row -> distinct(each(row.filled(), Shapes::script)) > 1) > 0.9
                || (repeats * 3 >= rows.size() && repeats * 10 > cells.size());
    }
}
