package dev.wordyard.library.lists;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Each term on a line of its own with its definition below, as in a glossary or on a page of flash cards. */
final class Cards {
    private Cards() {}

    /** Cards start after blank lines, or at each heading and short line, or on every other line. */
    static Optional<Table> recognise(List<Row> lines) {
        return Stream.<UnaryOperator<List<Row>>>of(Cards::afterBlanks, Cards::atShortLines, Cards::inTwos)
                .map(starts -> group(lines, starts.apply(lines)))
                .filter(Cards::areCards)
                .findFirst()
                .map(Cards::table);
    }

    /** As {@link #recognise}, for lines that the user says are cards. */
    static Table of(List<Row> lines) {
        List<List<Row>> blocks = group(lines, afterBlanks(lines));
        boolean apart = blocks.size() > 2 && Shapes.share(blocks, block -> block.size() > 1 && block.size() < 6) > 0.7;
        return recognise(lines).orElseGet(() -> table(apart ? blocks : group(lines, inTwos(lines))));
    }

    private static List<Row> afterBlanks(List<Row> lines) {
        return IntStream.range(1, lines.size())
                .filter(at -> lines.get(at - 1).isBlank())
                .mapToObj(lines::get)
                .toList();
    }

    private static List<Row> atShortLines(List<Row> lines) {
        return lines.stream()
                .filter(line -> Shapes.isHeading(line.text()) || isTerm(line.text()))
                .toList();
    }

    /** An odd line out is taken to be a title. */
    private static List<Row> inTwos(List<Row> given) {
        List<Row> lines = Row.nonBlank(given);
        return IntStream.range(0, lines.size())
                .filter(at -> (lines.size() - at) % 2 == 0)
                .mapToObj(lines::get)
                .toList();
    }

    private static List<List<Row>> group(List<Row> lines, List<Row> starts) {
        Set<Row> starting = Set.copyOf(starts);
        List<List<Row>> groups = new ArrayList<>();
        for (Row line : Row.nonBlank(lines)) {
            if (groups.isEmpty() || starting.contains(line)) {
                groups.add(new ArrayList<>());
            }
            groups.get(groups.size() - 1).add(line);
        }
        return groups;
    }

    private static boolean areCards(List<List<Row>> groups) {
        List<Row> cards = table(groups).rows().stream().filter(Row::isSplit).toList();
        List<String> terms = cards.stream().map(Row::text).toList();
        List<String> definitions = cards.stream().map(card -> card.cell(1)).toList();
        List<List<Row>> alone =
                groups.stream().skip(2).filter(group -> group.size() == 1).toList();
        boolean longer = Shapes.share(
                                definitions,
                                text -> Shapes.words(text)
                                        > 1
                                                + 1.5
                                                        * text.chars()
                                                                .filter(sign -> sign == ',')
                                                                .count())
                        > 0.7
                && Shapes.meanWords(definitions) >= Shapes.meanWords(terms) + (cards.size() > 4 ? 0.8 : 1.5);
        boolean translated = cards.size() > 2
                && Shapes.share(cards, card -> !Shapes.script(card.text()).equals(Shapes.script(card.cell(1)))) > 0.9;
        return cards.size() >= Math.max(2, 2 * alone.size())
                && alone.stream()
                                        .filter(group ->
                                                !Shapes.isHeading(group.get(0).text()))
                                        .count()
                                * 10
                        <= cards.size()
                && Shapes.share(groups, group -> group.size() > 5) < 0.2
                && Shapes.share(
                                groups.stream()
                                        .filter(group -> group.size() > 1)
                                        .skip(isTitled(groups) ? 1 : 0)
                                        .toList(),
                                group -> isTerm(group.get(0).text()))
                        > 0.85
                && Shapes.share(definitions, Cards::isEntry) < 0.5
                && Shapes.meanWords(definitions) < 60
                && (longer || translated);
    }

    private static boolean isTerm(String line) {
        String text = asTerm(line);
        return (Shapes.isHeading(line) ? Shapes.isShort(text.replaceFirst(" \\(.*\\)$", "")) : Shapes.isShort(text))
                && !isEntry(text)
                && !text.contains(",")
                && !text.endsWith(".");
    }

    private static boolean isEntry(String line) {
        return Stream.of(Separator.TAB, Separator.DASH, Separator.COLON, Separator.SEMICOLON, Separator.EQUALS)
                .anyMatch(separator -> separator
                        .split(line.strip())
                        .filter(sides -> Shapes.isShort(sides.get(0)))
                        .isPresent());
    }

    /** A first heading above lesser ones is the title, and what stands under it is an introduction. */
    private static boolean isTitled(List<List<Row>> groups) {
        return groups.size() > 1
                && groups.get(0).size() > 1
                && groups.get(0).get(0).text().startsWith("# ")
                && groups.get(1).get(0).text().startsWith("##");
    }

    private static Table table(List<List<Row>> groups) {
        List<Row> rows = new ArrayList<>();
        for (List<Row> group : groups) {
            Row first = group.get(0);
            // Markdown's definition lists put a colon before the definition.
            String rest = group.stream()
                    .skip(1)
                    .map(Row::text)
                    .collect(Collectors.joining(" "))
                    .replaceFirst("^\\s*: ", "");
            boolean isTitle = rest.isEmpty() || (rows.isEmpty() && isTitled(groups));
            rows.add(
                    isTitle ? first.with((first.text() + " " + rest).strip()) : first.with(asTerm(first.text()), rest));
        }
        return new Table(rows, Separator.LINE);
    }

    /** A term on a line of its own may be a heading, or end in a colon. */
    static String asTerm(String line) {
        return line.replaceAll("^#+ (\\d{1,3}[.)] )?|:\\s*$", "");
    }
}
