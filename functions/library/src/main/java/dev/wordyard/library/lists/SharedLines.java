package dev.wordyard.library.lists;

import static dev.wordyard.library.lists.Items.each;
import static dev.wordyard.library.lists.Items.share;
import static dev.wordyard.library.lists.Items.where;
import static dev.wordyard.library.lists.Shapes.words;

import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Takes apart entries that share a line. */
final class SharedLines {
    private static final Pattern NUMBER = Pattern.compile("\\s*+(\\d{1,3})[.)]\\s++(?=\\S)");
    private static final Pattern BEFORE_A_NUMBER = Pattern.compile("[,;]?\\s(?=\\d{1,3}[.)]\\s)");
    private static final Pattern TITLE_BEFORE_WORDS = Pattern.compile("([^:,;\\t]{1,70}:)((?: [^,:]{1,30},){2}.*)");
    private static final Pattern ONE_RECORD = Pattern.compile("[^,;\\t]{1,70}(\\t[^\\t]*+|[,;]\".*\"|;[^;\\s][^;]*+)");

    private SharedLines() {}

    /** One item to a line and in their order, when their numbers make an unbroken run, as in a list in two columns. */
    static List<Row> numbered(List<Row> lines) {
        List<Row> titles = lines.stream()
                .takeWhile(line -> !NUMBER.matcher(line.text()).lookingAt())
                .toList();
        List<Row> numbered = Row.nonBlank(lines.subList(titles.size(), lines.size()));
        SortedMap<Integer, Row> items = new TreeMap<>();
        for (Row line : numbered) {
            for (String item : BEFORE_A_NUMBER.split(line.text().strip(), Table.MAX_ROWS)) {
                Matcher number = NUMBER.matcher(item);
                if (!number.lookingAt()
                        || items.put(Integer.parseInt(number.group(1)), line.with(item.strip())) != null) {
                    return lines;
                }
            }
        }
        // One number within a line may be a definition's own, as in "It comes after 2. It is odd".
        boolean shared = items.size() >= numbered.size() + 2 && items.lastKey() - items.firstKey() < items.size();
        return shared ? Stream.concat(titles.stream(), items.values().stream()).toList() : lines;
    }

    /** One cell to a line, when most lines hold several entries between tabs, as on a page in two columns. */
    static List<Row> cells(List<Row> lines, Predicate<String> isEntry) {
        List<Row> rows = each(lines, line -> line.with(line.text().split("\t")));
        if (share(Row.nonBlank(rows), row -> row.isSplit() && share(row.filled(), isEntry) == 1) < 0.6) {
            return lines;
        }
        return Table.limited(rows.stream().flatMap(row -> row.filled().stream().map(row::with)));
    }

    /** Splits a lone "Animals: cat, dog, fish" into a title and its words. */
    static List<Row> titled(List<Row> lines) {
        List<Row> filled = Row.nonBlank(lines);
        Matcher titled =
                TITLE_BEFORE_WORDS.matcher(filled.size() == 1 ? filled.get(0).text() : "");
        return titled.matches() && !Shapes.hasFunctionWords(titled.group(2))
                ? List.of(
                        filled.get(0).with(titled.group(1)),
                        filled.get(0).with(titled.group(2).strip()))
                : lines;
    }

    /** Entries that follow each other, as in Quizlet's export with semicolons between cards. */
    static Optional<Table> cards(List<Row> lines) {
        List<String> filled = each(Row.nonBlank(lines), Row::text);
        String text = String.join("\n", filled);
        List<Separator> separators =
                filled.size() == 1 && !ONE_RECORD.matcher(text).matches()
                        ? List.of(Separator.TAB, Separator.DASH, Separator.COLON, Separator.EQUALS, Separator.COMMA)
                        : List.of(Separator.TAB);
        for (String between : List.of(";", "|", ",")) {
            List<String> pieces = List.of(text.split(Pattern.quote(between), 2 * Table.MAX_ROWS));
            for (Separator separator : separators) {
                int cards = where(pieces, piece -> startsCard(piece, separator)).size();
                if (cards > 1.5 * filled.size() && cards * 2 >= pieces.size() && startsCard(pieces.get(0), separator)) {
                    List<String> marked = each(
                            where(pieces, piece -> !piece.isBlank()),
                            piece -> startsCard(piece, separator) ? "\0" + piece.stripLeading() : between + piece);
                    Stream<String> apart =
                            Stream.of(String.join("", marked).split("\0", -1)).skip(1);
                    return Optional.of(Table.numbered(
                            List.of(),
                            apart.map(card -> separator.split(card, false).orElse(List.of(card)))));
                }
            }
        }
        return Optional.empty();
    }

    private static boolean startsCard(String piece, Separator separator) {
        List<String> sides = separator.split(piece.strip(), false).orElse(List.of("", ""));
        String rest = sides.get(1);
        // In an export, only a definition's own punctuation has a space after it.
        boolean spaced = separator == Separator.COMMA && piece.startsWith(" ") && rest.startsWith(" ");
        return Shapes.couldBeTerm(sides.get(0))
                && !rest.isBlank()
                && !rest.contains("\t")
                && (!spaced || words(sides.get(0)) == 1);
    }
}
