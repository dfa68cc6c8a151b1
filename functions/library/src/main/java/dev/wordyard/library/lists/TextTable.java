package dev.wordyard.library.lists;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes a table of typed or exported text. Layouts that declare themselves come first, then those that are recognised. */
final class TextTable {
    private static final Pattern QUOTED_LINE = Pattern.compile("\"((?:[^\"]++|\"\"){0,100}+)\"[,;\\s]*+");
    private static final Pattern LABEL = Pattern.compile("[\\p{L}\\d '’*]{1,50}:");
    private static final int HEADER_LINES = 15;

    /** A separator later in a line than this is the punctuation of a wrapped definition. */
    private static final int MAX_WORDS_BEFORE = 12;

    private final Choices choices;
    private final Notes notes;

    TextTable(Choices choices, Notes notes) {
        this.choices = choices;
        this.notes = notes;
    }

    Table of(String text) {
        return ofLines(Markup.lines(text));
    }

    /** A sheet with one column may hold whole typed lines, such as "cat - a pet". */
    Table ofSheet(List<Row> rows) {
        Table table = new Table(rows, Optional.empty());
        if (rows.stream().noneMatch(Row::isSplit)) {
            return ofLines(rows.stream()
                    .map(row -> row.with(String.join("", row.filled()).replaceAll("\\R", " ")))
                    .toList());
        }
        return choices.separator().equals(Optional.of(Separator.WORDS))
                ? BareWords.spread(rows)
                : asWords(rows, false).orElse(table);
    }

    private Table ofLines(List<Row> lines) {
        return Export.table(lines, choices.separator())
                .or(() -> choices.separator().isEmpty() ? headed(lines) : Optional.empty())
                .orElseGet(() -> typed(Markers.strip(SharedLines.numbered(lines)).stream()
                        .map(line -> new Row(line.number(), List.of(unquoted(line.text())), false))
                        .toList()));
    }

    /** Tables that mark their header, when they are most of the text; or delimited lines under plain column names. */
    private Optional<Table> headed(List<Row> lines) {
        List<Row> top = lines.subList(0, Math.min(HEADER_LINES, lines.size()));
        long inTables = characters(lines, text -> text.contains("\t"));
        if (lines.stream().anyMatch(Row::isHeader)
                && inTables > characters(lines, text -> !Shapes.isHeading(text)) / 2) {
            List<Row> rows = new ArrayList<>();
            for (Row line : Row.nonBlank(lines)) {
                if (line.text().contains("\t")) {
                    rows.add(line.with(line.text().split("\t", Table.MAX_COLUMNS + 1)));
                } else {
                    notes.add(Note.Kind.TITLE_SKIPPED, line.map(Markup::strip));
                }
            }
            return Optional.of(new Table(rows, Optional.empty()));
        }
        return Separator.delimiters().stream()
                .filter(delimiter -> Row.nonBlank(lines).size() > 1
                        && lines.stream().noneMatch(Row::isHeader)
                        && Header.find(Csv.rows(top, delimiter.sign))
                                .filter(Header::namesBoth)
                                .isPresent())
                .findFirst()
                .map(delimiter -> delimited(lines, delimiter));
    }

    private static long characters(List<Row> lines, Predicate<String> counted) {
        return lines.stream()
                .map(Row::text)
                .filter(counted)
                .mapToLong(text -> Markup.strip(text).length())
                .sum();
    }

    /** A spreadsheet of one column quotes whole lines. */
    private static String unquoted(String line) {
        Matcher quoted = QUOTED_LINE.matcher(line);
        return quoted.matches() ? quoted.group(1).replace("\"\"", "\"") : line;
    }

    private Table typed(List<Row> given) {
        if (choices.separator().isPresent()) {
            return split(given, choices.separator().get());
        }
        List<Row> lines = SharedLines.titled(Labels.withoutAsides(given, notes));
        List<String> content = Row.nonBlank(lines).stream()
                .map(line -> line.text().strip())
                .filter(text -> !isTitle(text) && !Shapes.isTitleLine(text))
                .toList();
        return Labels.table(lines, notes)
                .or(() -> SharedLines.cards(lines))
                .or(() -> Cards.recognise(lines))
                .orElseGet(() ->
                        split(lines, Separator.of(content).orElseGet(() -> BareWords.separator(content, notes))));
    }

    private Table split(List<Row> lines, Separator separator) {
        return switch (separator) {
            case TAB, SEMICOLON, BAR, COMMA -> delimited(lines, separator);
            case LINE -> Cards.of(lines);
            case WORDS -> BareWords.split(lines);
            case NONE ->
                new Table(
                        lines.stream()
                                .map(line -> line.with(line.text().strip().replaceFirst("[,;]$", "")))
                                .toList(),
                        separator);
            default ->
                new Table(
                        LooseLines.attach(
                                lines.stream()
                                        .map(line -> inTwo(line, separator))
                                        .toList(),
                                notes),
                        separator);
        };
    }

    private Table delimited(List<Row> lines, Separator delimiter) {
        List<Row> rows = Csv.rows(lines, delimiter.sign);
        return asWords(rows, delimiter == Separator.COMMA || delimiter == Separator.SEMICOLON)
                .orElseGet(() -> new Table(LooseLines.attach(Csv.mended(rows, delimiter.sign), notes), delimiter));
    }

    private Optional<Table> asWords(List<Row> rows, boolean typed) {
        boolean isTable = choices.separator().isPresent()
                || choices.hasColumns()
                || choices.header().orElse(false);
        return isTable ? Optional.empty() : BareWords.recognise(rows, typed, notes);
    }

    private Row inTwo(Row line, Separator separator) {
        String text = line.text().strip();
        if (isTitle(text) && (Shapes.isHeading(text) || Shapes.isCapitalized(text))) {
            return line.with(text);
        }
        boolean chosen = choices.separator().isPresent();
        boolean forced = !Shapes.isTitleLine(text)
                && (chosen
                        || (separator == Separator.SPACE && (!Shapes.isShort(text) || text.matches("\\S+ \\p{Lu}.*"))));
        return (forced ? separator.splitAnywhere(text) : separator.split(text))
                .filter(sides -> chosen || Shapes.words(sides.get(0)) <= MAX_WORDS_BEFORE || separator.fits(text))
                .map(line::with)
                .orElse(line);
    }

    private static boolean isTitle(String text) {
        return Shapes.isHeading(text) || LABEL.matcher(text).matches();
    }
}
