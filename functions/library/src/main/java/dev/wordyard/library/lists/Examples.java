package dev.wordyard.library.lists;

import static dev.wordyard.library.lists.Items.each;
import static dev.wordyard.library.lists.Items.firstOf;
import static dev.wordyard.library.lists.Items.where;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Sentences that show a term in use, and as part of its clue would give it away. They are known by holding the term. */
final class Examples {
    private static final int FEWEST = 2;
    private static final double SHARE_WITH_EXAMPLES = 0.3;
    private static final int MAX_SEARCHED = 600;
    private static final int SHORTEST_STEM = 3;
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{M}]++");
    private static final Pattern SENTENCE =
            Pattern.compile("\\P{L}*+[\\p{Lu}\\p{Lo}](?:\\S*+ \\S++ \\S.*|.*[.?!。][\\W_]{0,5}+)");

    /** An example starts with a label, an arrow, or a capital after a stop, a sign, a bracket or a quote. */
    private static final Pattern START = Pattern.compile("[,;]? \\(?(?i:e\\.g|ex|example)\\.?[:.]| [>→]|(?<=。)"
            + "|(?:(?<=[.!?])(?<!(?i:e\\.g|\\bex)\\.)| [-–—|/]{1,3}+|(?= [(\"“«„])) (?=\\P{L}{0,5}+\\p{Lu})");

    private static final Pattern BEFORE_ITALICS = Pattern.compile(" (?=[*_]\\p{L}[^*_ ]{0,40}+ )");

    private Examples() {}

    /** Whether the text has the term's longest word, with any ending. */
    static boolean holdsTerm(String text, String term) {
        return indexOf(text, term) >= 0;
    }

    private static int indexOf(String text, String term) {
        String word = BETWEEN_WORDS
                .splitAsStream(Note.clipped(term).replaceFirst("(?<=\\S) ?[(\\[].*", ""))
                .max(Comparator.comparingInt(String::length))
                .orElse("");
        String stem = word.substring(0, word.length() > SHORTEST_STEM + 1 ? word.length() - 1 : word.length());
        Matcher found = Pattern.compile("(?iu)(?<!\\p{IsLatin})" + stem).matcher(text);
        return !stem.isEmpty()
                        && found.region(0, Math.min(text.length(), MAX_SEARCHED))
                                .find()
                ? found.start()
                : -1;
    }

    /** Drops the sentences that stand under entries, when many of them hold the entry's term. */
    static List<Row> dropLines(List<Row> lines, Notes notes) {
        List<Row> kept = new ArrayList<>();
        List<Row> sentences = new ArrayList<>();
        String term = "";
        int entries = 0;
        int examples = 0;
        for (Row line : lines) {
            Optional<List<String>> entry = Separator.asEntry(Markup.strip(line.text()));
            if (entry.isEmpty()
                    && !term.isEmpty()
                    && SENTENCE.matcher(line.text()).matches()) {
                sentences.add(line);
                examples += holdsTerm(line.text(), term) ? 1 : 0;
            } else {
                kept.add(line);
                entries += entry.isPresent() ? 1 : 0;
                term = line.isBlank() ? term : entry.map(sides -> sides.get(0)).orElse("");
            }
        }
        if (examples < Math.max(FEWEST, Math.max(entries / 5.0, sentences.size() / 3.0))) {
            return lines;
        }
        notes.add(Note.Kind.ASIDES_SKIPPED, sentences.get(0));
        return kept;
    }

    /** Cuts definitions where italics start, when many of those hold the term. The cells still have their marks. */
    static List<Row> cutAtItalics(List<Row> rows, Notes notes) {
        List<Row> judged = where(firstOf(rows, Table.ROWS_JUDGED), Row::isSplit);
        Function<Row, List<String>> parts =
                row -> List.of(BEFORE_ITALICS.split(row.cell(1).strip(), 2));
        List<Row> found = where(
                judged,
                row -> parts.apply(row).size() > 1 && holdsTerm(parts.apply(row).get(1), row.text()));
        if (found.size() < Math.max(FEWEST, SHARE_WITH_EXAMPLES * judged.size())) {
            return rows;
        }
        notes.add(
                Note.Kind.ASIDES_SKIPPED,
                found.get(0).number(),
                parts.apply(found.get(0)).get(1));
        return each(
                rows,
                row -> row.cells().size() == 2
                        ? row.with(row.text(), parts.apply(row).get(0))
                        : row);
    }

    /** Cuts the examples off the ends of definitions, when many have one. Its rows are a term and a definition. */
    static List<Row> cutOff(List<Row> pairs, Notes notes) {
        List<Row> judged = firstOf(pairs, Table.ROWS_JUDGED);
        List<Row> ending = where(judged, row -> start(row) > 0);
        if (ending.size() < Math.max(FEWEST, SHARE_WITH_EXAMPLES * judged.size())) {
            return pairs;
        }
        Row first = ending.get(0);
        notes.add(Note.Kind.ASIDES_SKIPPED, first.number(), first.cell(1).substring(start(first)));
        return each(pairs, row -> {
            int start = start(row);
            return start > 0 ? row.with(row.text(), row.cell(1).substring(0, start)) : row;
        });
    }

    /** Where the definition's example starts, or 0 if it has none. */
    private static int start(Row row) {
        int term = indexOf(row.cell(1), row.text());
        String before = row.cell(1).substring(0, term + 1);
        return START.matcher(before)
                .results()
                .mapToInt(MatchResult::start)
                .filter(at -> !Annotations.areAll(before.substring(0, at)))
                .max()
                .orElse(0);
    }
}
