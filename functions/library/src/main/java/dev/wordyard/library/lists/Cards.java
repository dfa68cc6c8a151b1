package dev.wordyard.library.lists;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Lists in which an entry is not one line: several share a line, or one takes several. */
final class Cards {
    private static final Pattern ONE_RECORD = Pattern.compile("[^,;\\t]{1,70}(\\t[^\\t]*+|[,;]\".*\"|;[^;\\s][^;]*+)");

    private Cards() {}

    /** Entries that follow each other on a line, as in Quizlet's export with semicolons between cards. */
    static Optional<List<Row>> inOneLine(List<Line> lines) {
        List<Line> filled = lines.stream().filter(line -> !line.isBlank()).toList();
        String text = filled.stream().map(Line::text).collect(Collectors.joining("\n"));
        List<Separator> separators =
                filled.size() == 1 && !ONE_RECORD.matcher(text).matches()
                        ? List.of(Separator.TAB, Separator.DASH, Separator.COLON, Separator.ARROW, Separator.COMMA)
                        : List.of(Separator.TAB);
        for (String between : List.of(";", "|", ",")) {
            List<String> pieces = List.of(text.split(Pattern.quote(between), ListReader.MAX_ROWS));
            for (Separator separator : separators) {
                long cards = pieces.stream()
                        .filter(piece -> startsCard(piece, separator))
                        .count();
                if (cards > 1.5 * filled.size() && cards * 2 >= pieces.size() && startsCard(pieces.get(0), separator)) {
                    return Optional.of(join(pieces, between, separator));
                }
            }
        }
        return Optional.empty();
    }

    private static boolean startsCard(String piece, Separator separator) {
        return separator
                .split(piece.strip())
                .filter(sides -> Shapes.couldBeTerm(sides.get(0))
                        && !sides.get(1).isBlank()
                        && !sides.get(1).contains("\t"))

                // In an export, only a definition's own punctuation has a space after it.
                .filter(sides -> separator != Separator.COMMA
                        || !piece.startsWith(" ")
                        || !sides.get(1).startsWith(" ")
                        || Shapes.words(sides.get(0)) == 1)
                .isPresent();
    }

    private static List<Row> join(List<String> pieces, String between, Separator separator) {
        List<StringBuilder> cards = new ArrayList<>();
        for (String piece : pieces) {
            if (startsCard(piece, separator)) {
                cards.add(new StringBuilder(piece.stripLeading()));
            } else if (!piece.isBlank()) {
                cards.get(cards.size() - 1).append(between).append(piece);
            }
        }
        List<Row> rows = new ArrayList<>();
        cards.forEach(card -> rows.add(
                new Row(rows.size() + 1, separator.split(card.toString()).orElseGet(() -> List.of(card.toString())))));
        return rows;
    }

    /** Each term on a line of its own with its definition below, as copied from a page of flash cards. */
    static Optional<List<Row>> stacked(List<Line> lines) {
        List<Line> filled = lines.stream().filter(line -> !line.isBlank()).toList();
        return asRows(blocks(lines)).or(() -> asRows(inTwos(filled)));
    }

    private static List<List<Line>> blocks(List<Line> lines) {
        List<List<Line>> blocks = new ArrayList<>();
        boolean open = false;
        for (Line line : lines) {
            if (!line.isBlank()) {
                if (!open) {
                    blocks.add(new ArrayList<>());
                }
                blocks.get(blocks.size() - 1).add(line);
            }
            open = !line.isBlank();
        }
        return blocks;
    }

    /** An odd line out is taken to be a title. */
    private static List<List<Line>> inTwos(List<Line> lines) {
        List<List<Line>> blocks = new ArrayList<>();
        for (int end = 2 - lines.size() % 2; end <= lines.size(); end += 2) {
            blocks.add(lines.subList(Math.max(0, end - 2), end));
        }
        return blocks;
    }

    private static Optional<List<Row>> asRows(List<List<Line>> blocks) {
        List<List<Line>> cards =
                blocks.stream().filter(block -> block.size() > 1).toList();
        List<String> terms = cards.stream()
                .map(card -> card.get(0).text().replaceFirst(":\\s*$", ""))
                .toList();
        List<String> definitions =
                cards.stream().map(card -> card.get(1).text()).toList();
        boolean fits = cards.size() >= Math.max(2, blocks.size() - 2)
                && Shapes.share(terms, term -> Shapes.isShort(term) && !isEntry(term) && !term.contains(",")) > 0.9
                && Shapes.share(definitions, Cards::isEntry) < 0.5
                && Shapes.share(definitions, definition -> Shapes.words(definition) > 1) > 0.7
                && Shapes.meanWords(definitions) >= Shapes.meanWords(terms) + (cards.size() > 4 ? 0.8 : 1.5)
                && Shapes.meanWords(definitions) < 60;
        return fits ? Optional.of(blocks.stream().map(Cards::asRow).toList()) : Optional.empty();
    }

    private static boolean isEntry(String line) {
        return List.of(Separator.TAB, Separator.DASH, Separator.COLON, Separator.SEMICOLON).stream()
                .anyMatch(separator -> separator
                        .split(line.strip())
                        .filter(sides -> Shapes.isShort(sides.get(0)))
                        .isPresent());
    }

    private static Row asRow(List<Line> block) {
        Line first = block.get(0);
        if (block.size() == 1) {
            return Row.of(first.number(), first.text());
        }
        String definition = block.stream().skip(1).map(Line::text).collect(Collectors.joining(" "));
        // Markdown's definition lists put a colon before the definition.
        return Row.of(first.number(), asTerm(first.text()), definition.replaceFirst("^\\s*: ", ""));
    }

    /** A term on a line of its own may be a heading, or end in a colon. */
    static String asTerm(String line) {
        return line.replaceAll("^#+ (\\d{1,3}[.)] )?|:\\s*$", "");
    }
}
