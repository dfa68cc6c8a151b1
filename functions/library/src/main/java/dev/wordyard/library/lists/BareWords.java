package dev.wordyard.library.lists;

import java.util.List;
import java.util.Optional;

/** Words that stand side by side, between commas or in cells, with no definitions. */
final class BareWords {
    private BareWords() {}

    /**
     * One row for each word, when the cells are all alike and too many for pairs.
     *
     * @param typed whether people type this delimiter between words, so that several lines of it are no table
     */
    static Optional<List<Row>> of(List<Row> rows, boolean typed, Notes notes) {
        List<Row> split = rows.stream().filter(row -> row.filled().size() > 1).toList();
        if (split.isEmpty() || isHeaded(rows, split) || !areAlike(split)) {
            return Optional.empty();
        }
        Row first = split.get(0);
        boolean inTwos = split.stream().allMatch(row -> row.filled().size() == 2);
        if (split.size() == 1) {
            return !inTwos || (typed && Shapes.words(first.cell(1)) == 1)
                    ? Optional.of(spread(rows))
                    : Optional.empty();
        }
        if (!typed || hasDefinitionsWithCommas(split) || hasLabels(split)) {
            return Optional.empty();
        }
        if (inTwos) {
            if (first.cell(1).startsWith(" ")) {
                notes.addAboutList(Note.Kind.WORDS_OR_PAIRS, String.join(",", first.cells()));
            }
            return Optional.empty();
        }
        if (split.stream().allMatch(row -> row.filled().size() == first.filled().size())) {
            notes.addAboutList(Note.Kind.WORDS_OR_COLUMNS, String.join(",", first.cells()));
        }
        return Optional.of(spread(rows));
    }

    /** "word, work, world" alone is no header. */
    private static boolean isHeaded(List<Row> rows, List<Row> split) {
        return Header.find(rows)
                .filter(header -> split.size() > 1 || header.namesBoth())
                .isPresent();
    }

    private static boolean areAlike(List<Row> rows) {
        List<String> firsts = rows.stream().map(row -> row.filled().get(0)).toList();
        List<String> others =
                rows.stream().flatMap(row -> row.filled().stream().skip(1)).toList();
        boolean noLonger = rows.size() == 1 || Shapes.meanWords(others) < Shapes.meanWords(firsts) + 0.7;
        return noLonger
                && Shapes.share(others, Shapes::isShort) > 0.9
                && Shapes.share(firsts, Shapes::couldBeTerm) > 0.5;
    }

    /** As in "big,large, huge", or in "big, large, huge" among many plain pairs. */
    private static boolean hasDefinitionsWithCommas(List<Row> rows) {
        boolean spacingChanges = rows.stream()
                .anyMatch(row -> !row.cell(1).startsWith(" ") && row.cell(2).startsWith(" "));
        double pairs = Shapes.share(rows, row -> row.filled().size() == 2);
        return pairs < 1 && (spacingChanges || pairs > 0.5);
    }

    /** Row numbers, or a column whose values repeat. */
    private static boolean hasLabels(List<Row> rows) {
        List<String> words = rows.stream()
                .flatMap(row -> row.filled().stream())
                .map(String::strip)
                .toList();
        long distinct =
                words.stream().filter(word -> !word.matches("\\d+")).distinct().count();
        return (words.size() - distinct) * 3 >= rows.size() && (words.size() - distinct) * 10 > words.size();
    }

    private static List<Row> spread(List<Row> rows) {
        return rows.stream()
                .flatMap(row -> (row.isBlank() ? List.of("") : row.filled())
                        .stream()
                                .map(word -> Row.of(
                                        row.number(), word.strip().replaceAll("^(and|и) |(?<=\\p{L}{3})\\.$", ""))))
                .toList();
    }
}
