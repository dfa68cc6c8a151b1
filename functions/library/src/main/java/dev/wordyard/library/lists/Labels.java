package dev.wordyard.library.lists;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A label that repeats on every card names a column: "Term: owl", "Definition: A night bird", "Français: hibou".
 *
 * <p>One that comes once is a term, even if it is "example" or "definition".
 */
final class Labels {
    private static final Pattern LABELLED =
            Pattern.compile("[\\s*_]*+([\\p{L} .]{1,30}+)[*_]{0,2} ?:[*_]{0,2}\\s++(\\S.*)");
    private static final Map<String, String> INITIALS = Map.of("Q", "Question", "A", "Answer");

    private Labels() {}

    /** Drops the labelled lines under entries that have their definitions already. */
    static List<Row> withoutAsides(List<Row> lines, Notes notes) {
        Set<String> labels = repeated(lines);
        if (lines.stream().anyMatch(Labels::isExported) || areColumns(labels, lines)) {
            return lines;
        }
        Predicate<Row> isAside = line -> labels.contains(label(line));
        lines.stream()
                .filter(isAside)
                .limit(1)
                .forEach(line -> notes.add(Note.Kind.ASIDES_SKIPPED, line.map(Markup::strip)));
        return lines.stream().filter(isAside.negate()).toList();
    }

    /** A row for each card. Without a label for terms, the unlabelled line above the others is the term. */
    static Optional<Table> table(List<Row> lines, Notes notes) {
        Set<String> labels = repeated(lines);
        if (!areColumns(labels, lines)) {
            return Optional.empty();
        }
        boolean headless =
                labels.stream().anyMatch(label -> ColumnName.of(label).isTerm()) || areMostLabelled(labels, lines);
        SortedMap<Integer, Map<String, String>> cards = new TreeMap<>();
        Map<String, String> card = new LinkedHashMap<>();
        String last = "";
        for (Row line : Row.nonBlank(lines)) {
            boolean labelled = labels.contains(label(line));
            if (!labelled && !card.isEmpty() && !Shapes.isHeading(line.text()) && !Shapes.isShort(line.text())) {
                card.merge(last, " " + line.text(), String::concat);
                notes.add(Note.Kind.LINE_JOINED, line);
            } else if (!labelled && headless) {
                notes.add(Note.Kind.TITLE_SKIPPED, line);
            } else {
                last = labelled ? label(line) : "Term";
                if (cards.isEmpty() || card.containsKey(last)) {
                    card = new LinkedHashMap<>();
                    cards.put(line.number(), card);
                }
                card.put(last, labelled ? LABELLED.matcher(line.text()).replaceFirst("$2") : Cards.asTerm(line.text()));
            }
        }
        return Optional.of(Table.ofRecords(cards));
    }

    private static boolean areColumns(Set<String> labels, List<Row> lines) {
        return (labels.size() > 1 && areMostLabelled(labels, lines))
                || (labels.stream().anyMatch(label -> ColumnName.of(label).isDefinition())
                        && Shapes.share(Row.nonBlank(lines), line -> labels.contains(label(line))) >= 0.3);
    }

    private static boolean areMostLabelled(Set<String> labels, List<Row> lines) {
        return Shapes.share(Row.nonBlank(lines), line -> labels.contains(label(line))) > 0.9;
    }

    /** Well-known labels that come twice, and any other that is on a fair share of the lines and never two running. */
    private static Set<String> repeated(List<Row> given) {
        List<String> labels = Row.nonBlank(given).stream().map(Labels::label).toList();
        Map<String, Integer> counts = new HashMap<>();
        IntStream.range(0, labels.size())
                .filter(at -> !labels.get(at).isEmpty()
                        && (at == 0 || !labels.get(at - 1).equals(labels.get(at))))
                .forEach(at -> counts.merge(labels.get(at), 1, Integer::sum));
        return counts.entrySet().stream()
                .filter(count -> count.getValue() > 1)
                .filter(count -> count.getValue() >= Math.max(3, labels.size() / 8)
                        || ColumnName.of(count.getKey()) != ColumnName.UNKNOWN)
                .filter(count ->
                        count.getValue() >= labels.size() / 8 || ColumnName.of(count.getKey()) == ColumnName.ASIDE)
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
    }

    private static String label(Row line) {
        Matcher found = LABELLED.matcher(line.text());
        String label = found.matches() ? found.group(1).strip() : "";
        return INITIALS.getOrDefault(label, label);
    }

    /** A tab, or a quotation that runs on to another line, marks an export, whose cells keep all their lines. */
    private static boolean isExported(Row line) {
        return line.text().strip().contains("\t")
                || line.text().chars().filter(sign -> sign == '"').count() % 2 == 1;
    }
}
