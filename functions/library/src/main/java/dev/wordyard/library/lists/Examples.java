package dev.wordyard.library.lists;

import static dev.wordyard.library.lists.Items.each;
import static dev.wordyard.library.lists.Items.firstOf;
import static dev.wordyard.library.lists.Items.where;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Sentences that show a term in use, and as part of its clue would give it away. They are known by holding the term. */
final class Examples {
    private static final int FEWEST = 2;
    private static final int MAX_SEARCHED = 600;
    private static final int SHORTEST_STEM = 3;
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{M}]++");
    private static final Pattern SENTENCE = Pattern.compile("\\P{L}*+[\\p{Lu}\\p{Lo}].*[.?!。][\\W_]*+");

    /** What an example starts after, within a definition: a stop, a bracket, a quote, a sign or a label. */
    private static final Pattern START = Pattern.compile(
            "(?:(?<=[.!?])\\s|\\s(?=[(\"“«„>→])|\\s[-–—|/]++\\s|(?<=。)|[,;]?\\s(?=(?i:e\\.g|ex|example)\\.?[:.]))(?=\\P{L}*+(?:\\p{Lu}|e\\.g|ex)|[>→])");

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

    /** Cuts the examples off the ends of definitions, when many have one. Its rows are a term and a definition. */
    static List<Row> cutOff(List<Row> pairs, Notes notes) {
        List<Row> ending = where(firstOf(pairs, Table.ROWS_JUDGED), row -> start(row) > 0);
        if (ending.size()
                < Math.max(FEWEST, 0.3 * firstOf(pairs, Table.ROWS_JUDGED).size())) {
            return pairs;
        }
        Row first = ending.get(0);
        notes.add(Note.Kind.ASIDES_SKIPPED, first.number(), first.cell(1).substring(start(first)));
        return each(
                pairs, row -> start(row) > 0 ? row.with(row.text(), row.cell(1).substring(0, start(row))) : row);
    }

    /** Where the definition's example starts, or 0 if nothing with letters would be left. */
    private static int start(Row row) {
        String definition = row.cell(1);
        int term = indexOf(definition, row.text());
        return START.matcher(definition)
                .results()
                .mapToInt(MatchResult::start)
                .takeWhile(at -> at < term)
                .filter(at -> definition.substring(0, at).matches(".*[\\p{L}\\p{M}]{2}.*")
                        && !definition.substring(0, at).matches("(?i).*\\b(e\\.g|ex|adj|adv|vt|vi)\\."))
                .max()
                .orElse(0);
    }
}
