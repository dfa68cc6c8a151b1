package dev.wordyard.library.lists;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Terms with no definitions: one to a line, or side by side. */
final class BareWords {
    private static final Pattern BETWEEN_ITEMS = Pattern.compile("[,;|\\t，、]");
    private static final Pattern COULD_SPLIT = Pattern.compile("\\S[^\\p{L}\\p{M}\\p{N}'’]++\\p{L}");
    private static final int MAX_PHRASE_WORDS = 3;
    private static final int FEWEST_FOR_A_PATTERN = 6;

    private BareWords() {}

    /** How to read lines in which no separator was found. */
    static Separator separator(List<String> lines, Notes notes) {
        double longLines = Shapes.share(lines, line -> Shapes.words(Annotations.without(line)) > MAX_PHRASE_WORDS);
        boolean runOn = (lines.size() == 1 && longLines == 1)
                || (Shapes.meanWords(lines) > 20 && lines.stream().noneMatch(line -> line.matches(".*[.,:?!].*")));
        if (runOn ? Shapes.hasFunctionWords(String.join(" ", lines)) : Shapes.isProse(lines)) {
            throw ListReader.notAList();
        }
        if (runOn) {
            notes.addAboutList(Note.Kind.WORDS_OR_COLUMNS, lines.get(0));
            return Separator.WORDS;
        }
        if (longLines > 0.6) {
            notes.addAboutList(Note.Kind.SPLIT_AT_SPACE, "");
            return Separator.SPACE;
        }
        if (lines.size() >= FEWEST_FOR_A_PATTERN && Shapes.share(lines, COULD_SPLIT.asPredicate()) > 0.85) {
            notes.addAboutList(Note.Kind.NO_SEPARATOR, lines.get(0));
        }
        return Separator.NONE;
    }

    /** Splits at commas and the like or, if there are none, at spaces. */
    static Table split(List<Row> lines) {
        boolean delimited = lines.stream()
                .anyMatch(line -> BETWEEN_ITEMS.matcher(line.text()).find());
        Pattern between = delimited ? BETWEEN_ITEMS : Pattern.compile("\\s+");
        return spread(lines.stream()
                .map(line -> Shapes.isHeading(line.text()) || Shapes.isTitleLine(line.text())
                        ? line
                        : line.with(between.split(line.text(), -1)))
                .toList());
    }

    /** One row for each cell. */
    static Table spread(List<Row> rows) {
        return new Table(
                rows.stream()
                        .flatMap(row -> (row.isBlank() ? List.of("") : row.filled())
                                .stream()
                                        .map(word ->
                                                row.with(word.strip().replaceAll("^(and|и) |(?<=\\p{L}{3})\\.$", ""))))
                        .limit(Table.MAX_ROWS + 1)
                        .toList(),
                Separator.WORDS);
    }

    /**
     * Spreads cells that are all alike, and too many for pairs.
     *
     * @param typed whether people type this delimiter between words, so that several lines of it are no table
     */
    static Optional<Table> recognise(List<Row> rows, boolean typed, Notes notes) {
        List<Row> split = rows.stream().filter(Row::isSplit).toList();
        // "word, work, world" alone is no header.
        if (split.isEmpty()
                || !areAlike(split)
                || Header.find(rows)
                        .filter(header -> split.size() > 1 || header.namesBoth())
                        .isPresent()) {
            return Optional.empty();
        }
        Row first = split.get(0);
        double pairs = Shapes.share(split, row -> row.filled().size() == 2);
        if (split.size() == 1) {
            return pairs == 0 || (typed && Shapes.words(first.cell(1)) == 1)
                    ? Optional.of(spread(rows))
                    : Optional.empty();
        }
        if (typed && pairs == 1 && first.cell(1).startsWith(" ") && !areColumns(split)) {
            notes.addAboutList(Note.Kind.WORDS_OR_PAIRS, String.join(",", first.cells()));
        }
        // Definitions may have commas, as in "big,large, huge", or in "big, large, huge" among many plain pairs.
        boolean spacingChanges = split.stream()
                .anyMatch(row -> !row.cell(1).startsWith(" ") && row.cell(2).startsWith(" "));
        if (!typed || pairs > 0.5 || spacingChanges || areColumns(split)) {
            return Optional.empty();
        }
        if (split.stream().allMatch(row -> row.filled().size() == first.filled().size())) {
            notes.addAboutList(Note.Kind.WORDS_OR_COLUMNS, String.join(",", first.cells()));
        }
        return Optional.of(spread(rows));
    }

    private static boolean areAlike(List<Row> rows) {
        List<String> firsts = rows.stream().map(row -> row.filled().get(0)).toList();
        List<String> others =
                rows.stream().flatMap(row -> row.filled().stream().skip(1)).toList();
        return (rows.size() == 1 || Shapes.meanWords(others) < Shapes.meanWords(firsts) + 0.7)
                && Shapes.share(others, Shapes::isShort) > 0.9
                && Shapes.share(firsts, Shapes::couldBeTerm) > 0.5;
    }

    /** A long and even grid, or columns in different scripts, or row numbers, or values that repeat. */
    private static boolean areColumns(List<Row> rows) {
        List<String> words = rows.stream()
                .flatMap(row -> row.filled().stream())
                .map(String::strip)
                .toList();
        long repeats = words.size()
                - words.stream()
                        .filter(word -> !word.matches("\\d+"))
                        .distinct()
                        .count();
        int width = rows.get(0).cells().size();
        return (rows.size() >= 2 * FEWEST_FOR_A_PATTERN
                        && Shapes.share(rows, row -> row.cells().size() == width) > 0.9)
                || Shapes.share(
                                rows,
                                row -> row.filled().stream()
                                                .map(Shapes::script)
                                                .distinct()
                                                .count()
                                        > 1)
                        > 0.9
                || (repeats * 3 >= rows.size() && repeats * 10 > words.size());
    }
}
