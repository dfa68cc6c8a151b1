package dev.wordyard.library.lists;

import dev.wordyard.engine.words.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Entries whose lines say what they are: "Term: owl", "Definition: A night bird", "Example: An owl hooted".
 *
 * <p>A label counts only when it comes again, since "example" and "definition" can be terms themselves.
 */
final class LabelledLines {
    private static final Pattern LABELLED =
            Pattern.compile("[\\s*_]*+([\\p{L} .]{1,30}+)[*_]{0,2}:[*_]{0,2}\\s++(\\S.*)");
    private static final Pattern ASIDE = Pattern.compile(
            "examples?( sentence)?|ex\\.?|e\\.g\\.|sentence|usage|synonyms?|antonyms?|part of speech|pronunciation"
                    + "|примеры?|например|синонимы?|антонимы?|часть речи|транскрипция");
    private static final Map<String, String> INITIALS = Map.of("q", "question", "a", "answer");

    private record Labelled(String label, String value) {
        static Labelled of(Line line) {
            Matcher found = LABELLED.matcher(line.text());
            if (!found.matches()) {
                return new Labelled("", line.text());
            }
            String label = Word.lowerCase(found.group(1).strip());
            return new Labelled(INITIALS.getOrDefault(label, label), found.group(2));
        }
    }

    private LabelledLines() {}

    /** Drops the examples and synonyms under entries: as clues they would give the term away. */
    static List<Line> withoutAsides(List<Line> lines, Notes notes) {
        if (lines.stream().anyMatch(LabelledLines::isExported)) {
            return lines;
        }
        Predicate<Line> isAside = labelled(lines, ASIDE.asMatchPredicate());
        lines.stream()
                .filter(isAside)
                .findFirst()
                .ifPresent(line -> notes.add(Note.Kind.ASIDES_SKIPPED, line.number(), Markup.strip(line.text())));
        return lines.stream().filter(isAside.negate()).toList();
    }

    /** A tab, or a quotation that runs on to another line, marks an export, whose cells keep all their lines. */
    private static boolean isExported(Line line) {
        return line.text().strip().contains("\t")
                || line.text().chars().filter(sign -> sign == '"').count() % 2 == 1;
    }

    /** Each labelled definition with its term: the line above it, or the answer below a question. */
    static Optional<List<Row>> rows(List<Line> given, Notes notes) {
        List<Line> lines = given.stream().filter(line -> !line.isBlank()).toList();
        Predicate<Line> isDefinition = labelled(lines, Header::namesDefinitions);
        Predicate<Line> isTerm = labelled(lines, Header::namesTerms);
        boolean termsFollow = lines.stream().anyMatch(isTerm)
                && lines.stream().filter(isDefinition.or(isTerm)).limit(1).anyMatch(isDefinition);
        List<Row> rows = new ArrayList<>();
        for (int at = 0; at < lines.size(); at++) {
            Line line = lines.get(at);
            Line next = lines.get(Math.min(at + 1, lines.size() - 1));
            Line term = termsFollow ? next : line;
            Line definition = termsFollow ? line : next;
            if (isDefinition.test(definition) && !isDefinition.test(term)) {
                String word = isTerm.test(term) ? Labelled.of(term).value() : term.text();
                rows.add(Row.of(
                        line.number(),
                        Cards.asTerm(word),
                        Labelled.of(definition).value()));
                at++;
            } else {
                rows.add(Row.of(line.number(), line.text()));
            }
        }
        return Shapes.share(rows, row -> row.cells().size() > 1) >= 0.5
                ? Optional.of(LooseLines.attach(rows, notes))
                : Optional.empty();
    }

    /** Tells the lines with a label of the wanted kind that more than one line has. */
    private static Predicate<Line> labelled(List<Line> lines, Predicate<String> wanted) {
        Set<String> repeated = lines.stream()
                .map(line -> Labelled.of(line).label())
                .filter(wanted)
                .collect(Collectors.groupingBy(label -> label, Collectors.counting()))
                .entrySet()
                .stream()
                .filter(count -> count.getValue() > 1)
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
        return line -> repeated.contains(Labelled.of(line).label());
    }
}
