package dev.wordyard.library.lists;

import static dev.wordyard.library.lists.Items.each;
import static dev.wordyard.library.lists.Items.firstOf;
import static dev.wordyard.library.lists.Items.share;
import static dev.wordyard.library.lists.Items.where;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A label that repeats on every card names a column: "Term: owl", "Definition: A night bird", "Français: hibou".
 * One that comes once is a term, even if it is "example" or "definition".
 */
final class Labels {
    private static final Pattern LABELLED =
            Pattern.compile("^[\\s*_]*+([\\p{L} .]{1,30}+)[*_]{0,2} ?:[*_]{0,2}\\s++(?=\\S)");
    private static final Map<String, String> INITIALS = Map.of("Q", "Question", "A", "Answer");

    /** The label of the line that starts a card, and that of the line that ends it. Empty for an unlabelled term. */
    private final List<String> sides = new ArrayList<>();

    private final List<Row> lines = new ArrayList<>();
    private final Notes notes;

    /** Labels other than those of a card's two sides mark asides, which are dropped, as is a lone pronunciation. */
    Labels(List<Row> given, Notes notes) {
        this.notes = notes;
        List<String> all = each(Row.nonBlank(given), Labels::label);
        List<String> repeated = given.stream().anyMatch(Labels::isExported) ? List.of() : repeated(all);
        List<String> terms = where(repeated, label -> ColumnName.of(label).isTerm());
        List<String> definitions = where(repeated, label -> ColumnName.of(label).isDefinition());
        // Under "owl - búho", even "Meaning: a bird" is an aside.
        List<Row> unlabelled = where(Row.nonBlank(given), line -> !repeated.contains(label(line)));
        boolean complete = terms.isEmpty()
                && share(unlabelled, line -> Separator.asEntry(line.text()).isPresent()) > 0.7;
        if (!definitions.isEmpty() && !complete) {
            sides.addAll(List.of(terms.isEmpty() ? "" : terms.get(0), definitions.get(0)));
            sides.sort(Comparator.comparingInt(repeated::indexOf));
        } else if (repeated.size() > 1 && share(all, repeated::contains) > 0.9) {
            sides.addAll(firstOf(repeated, 2));
        }
        for (Row line : given) {
            boolean aside = repeated.contains(label(line)) && !sides.contains(label(line));
            if (aside || Annotations.areAll(Markup.strip(Note.clipped(line.text())))) {
                notes.add(Note.Kind.ASIDES_SKIPPED, line);
            } else {
                lines.add(line);
            }
        }
    }

    List<Row> withoutAsides() {
        return lines;
    }

    /** A row for each card, under the labels as a header. */
    Optional<Table> table() {
        List<Row> rows = new ArrayList<>(List.of(new Row(0, sides, Row.Role.HEADER)));
        for (Row line : sides.isEmpty() ? List.<Row>of() : Row.nonBlank(lines)) {
            String value =
                    sides.contains(label(line)) ? LABELLED.matcher(line.text()).replaceFirst("") : line.text();
            Row above = rows.get(rows.size() - 1);
            if (label(line).equals(sides.get(1)) && above.cells().size() == 1) {
                rows.set(rows.size() - 1, above.with(Cards.asTerm(above.text()), value));
            } else {
                rows.add(line.with(value));
            }
        }
        List<Row> cards = where(rows, Row::isSplit);
        if (rows.size() > 1 && cards.size() * 2 > rows.size()) {
            return Optional.of(new Table(LooseLines.attach(rows, notes), Optional.empty()));
        }
        // Where most lines are on neither side of a card, they are examples and not the rest of a definition.
        if (cards.size() > 2 && share(cards, card -> card.isHeader() || Shapes.isShort(card.text())) > 0.8) {
            Predicate<Row> kept = row -> row.isHeader() || row.isSplit();
            where(rows, kept.negate()).forEach(row -> notes.add(Note.Kind.ASIDES_SKIPPED, row));
            return Optional.of(new Table(where(rows, kept), Optional.empty()));
        }
        return Optional.empty();
    }

    /** Those on a fair share of the lines, and not two running. A well-known one need come only twice. */
    private static List<String> repeated(List<String> labels) {
        Map<String, Integer> counts = new LinkedHashMap<>();
        for (int at = 0; at < labels.size(); at++) {
            counts.merge(labels.get(at), at > 0 && labels.get(at - 1).equals(labels.get(at)) ? 0 : 1, Integer::sum);
        }
        counts.keySet()
                .removeIf(label -> label.isEmpty() || counts.getOrDefault(label, 0) < fewest(label, labels.size()));
        return List.copyOf(counts.keySet());
    }

    private static int fewest(String label, int lines) {
        ColumnName name = ColumnName.of(label);
        return name == ColumnName.ASIDE ? 2 : Math.max(name == ColumnName.UNKNOWN ? 3 : 2, lines / 8);
    }

    private static String label(Row line) {
        Matcher found = LABELLED.matcher(line.text());
        String label = found.lookingAt() ? found.group(1).strip() : "";
        return INITIALS.getOrDefault(label, label);
    }

    /** A tab, or a quotation that runs on to another line, marks an export, whose cells keep all their lines. */
    private static boolean isExported(Row line) {
        return line.text().strip().contains("\t") || line.text().matches("[^\"]*+(?<=[,;])\"[^\"]*+");
    }
}
