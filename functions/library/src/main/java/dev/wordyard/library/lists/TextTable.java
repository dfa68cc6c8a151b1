package dev.wordyard.library.lists;

import static dev.wordyard.library.lists.Items.each;
import static dev.wordyard.library.lists.Items.firstOf;
import static dev.wordyard.library.lists.Items.share;
import static dev.wordyard.library.lists.Items.where;
import static dev.wordyard.library.lists.Shapes.words;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes a table of typed or exported text. Layouts that declare themselves come first, then those that are recognised. */
record TextTable(Choices choices, Notes notes) {
    private static final Pattern QUOTED_LINE = Pattern.compile("\"((?:[^\"]++|\"\"){0,100}+)\"[,;\\s]*+");
    private static final int HEADER_LINES = 15;
    private static final int MAX_TYPED_COLUMNS = 6;

    /** A separator later in a line than this is the punctuation of a wrapped definition. */
    private static final int MAX_WORDS_BEFORE = 12;

    /** Chosen, these leave no line out as an aside: a label could be a term. */
    private static final Set<Splitter> TAKEN_LITERALLY = Set.of(Separator.COLON, Separator.NONE, Separator.WORDS);

    /** A sheet's cells may hold whole typed lines, such as "cat - a pet". */
    Table ofSheet(List<Row> rows) {
        List<Row> lines =
                each(rows, row -> row.with(String.join("\t", row.filled()).replaceAll("\\R", " ")));
        List<Row> cells = SharedLines.cells(lines, this::isEntry);
        if (cells.stream().noneMatch(line -> line.text().contains("\t"))) {
            return of(cells);
        }
        boolean words = choices.separator().equals(Optional.of(Separator.WORDS)) || areWords(rows, false);
        return words ? BareWords.spread(rows) : new Table(rows, Optional.empty());
    }

    Table of(List<Row> given) {
        List<Row> lines = SharedLines.cells(given, this::isEntry);
        return Export.table(lines, choices.separator(), this::typed)
                .or(() -> choices.separator().isEmpty() ? headed(lines) : Optional.empty())
                .orElseGet(() -> typed(lines));
    }

    /** Unless the user says so, "big - small" beside "groß - klein" is a pair of opposites with its translation. */
    private boolean isEntry(String cell) {
        return choices.separator()
                .map(chosen -> chosen.split(cell, true).isPresent())
                .orElseGet(() -> Separator.asEntry(cell)
                        .filter(sides -> !Shapes.isOneScript(sides.get(0), sides.get(1))
                                || words(sides.get(1)) > words(sides.get(0)))
                        .isPresent());
    }

    /** Delimited lines under plain column names, or tables that mark their header and are most of the text. */
    private Optional<Table> headed(List<Row> lines) {
        if (lines.stream().noneMatch(Row::isHeader)) {
            List<Row> top = Row.nonBlank(lines).size() > 1 ? firstOf(lines, HEADER_LINES) : List.of();
            return Separator.delimiters().stream()
                    .filter(delimiter -> Header.find(Csv.rows(top, delimiter.sign))
                            .filter(header ->
                                    header.isCertain() || (header.row().filled().size() > 2 && header.isNamed()))
                            .isPresent())
                    .findFirst()
                    .map(delimiter -> split(lines, delimiter));
        }
        List<Row> rows = where(lines, line -> line.text().contains("\t"));
        List<Row> captions = where(Row.nonBlank(lines), line -> !line.text().contains("\t"));
        if (length(rows) < length(where(captions, line -> !Shapes.isHeading(line.text())))) {
            return Optional.empty();
        }
        captions.forEach(line -> notes.add(Note.Kind.TITLE_SKIPPED, line));
        return Optional.of(new Table(each(rows, row -> row.with(row.text().split("\t", -1))), Optional.empty()));
    }

    private static int length(List<Row> lines) {
        return String.join("", each(lines, line -> Markup.strip(line.text()))).length();
    }

    /** A spreadsheet of one column quotes whole lines. */
    private static Row plain(Row line) {
        Matcher quoted = QUOTED_LINE.matcher(line.text());
        Row text = line.with(quoted.matches() ? quoted.group(1).replace("\"\"", "\"") : line.text());
        return text.isHeader() ? text.as(Row.Role.PLAIN) : text;
    }

    private Table typed(List<Row> marked) {
        List<Row> given = each(Markers.strip(SharedLines.numbered(marked)), TextTable::plain);
        if (choices.separator().filter(TAKEN_LITERALLY::contains).isPresent()) {
            return split(given, choices.separator().get());
        }
        Labels labels = new Labels(given, notes);
        List<Row> titled = SharedLines.titled(labels.withoutAsides());
        List<Row> lines = isDelimited(titled) ? titled : Examples.dropLines(titled, notes);
        if (choices.separator().isPresent()) {
            return split(lines, choices.separator().get());
        }
        List<String> content =
                where(each(Row.nonBlank(lines), line -> line.text().strip()), text -> !Shapes.isTitle(text));
        return labels.table()
                .or(() -> SharedLines.cards(lines))
                .or(() -> Cards.of(lines, false, notes))
                .orElseGet(() -> split(lines, proposed(content)));
    }

    /** Each line of a spreadsheet's export is a row, even one that reads like an example of the row above. */
    private boolean isDelimited(List<Row> lines) {
        List<Row> top = Row.nonBlank(firstOf(lines, Table.ROWS_JUDGED));
        return Separator.delimiters().stream()
                .anyMatch(delimiter -> choices.separator().equals(Optional.of(delimiter))
                        || share(Csv.rows(top, delimiter.sign), Row::isSplit) > 0.95);
    }

    private Splitter proposed(List<String> lines) {
        Splitter found = Separator.of(lines).orElseGet(() -> BareWords.separator(lines, notes));
        if (found instanceof SeparatorText sign && sign.isWithinWords()) {
            notes.addAboutList(Note.Kind.WORDS_OR_PAIRS, lines.get(0));
        }
        return found;
    }

    private Table split(List<Row> lines, Splitter splitter) {
        return splitter instanceof Separator named ? splitAtNamed(lines, named) : inColumns(lines, splitter);
    }

    private Table splitAtNamed(List<Row> lines, Separator separator) {
        return switch (separator) {
            case TAB, SEMICOLON, BAR, COMMA -> {
                List<Row> rows = Csv.rows(lines, separator.sign);
                yield areWords(rows, separator == Separator.COMMA || separator == Separator.SEMICOLON)
                        ? BareWords.spread(rows)
                        : new Table(LooseLines.attach(Csv.mended(rows, separator.sign), notes), separator);
            }
            case LINE -> Cards.of(lines, true, notes).orElseThrow();
            case WORDS -> BareWords.split(lines);
            case NONE -> new Table(each(lines, line -> line.map(text -> text.replaceFirst("[,;] ?$", ""))), separator);
            default -> inColumns(lines, separator);
        };
    }

    private boolean areWords(List<Row> rows, boolean typed) {
        return !choices.isSettled() && !choices.header().orElse(false) && BareWords.areSideBySide(rows, typed, notes);
    }

    /** Splits each line in two, and again while nearly all have a further column, as in "cat - [kæt] - a pet". */
    private Table inColumns(List<Row> lines, Splitter separator) {
        List<Row> rows = each(lines, line -> inTwo(line, separator));
        for (int last = 1; separator.repeats() && last < MAX_TYPED_COLUMNS - 1; last++) {
            int at = last;
            List<Row> wider = each(
                    rows,
                    row -> separator
                            .split(row.cell(at), false)
                            .map(row::withLast)
                            .orElse(row));
            int widened = where(wider, row -> !row.cell(at + 1).isBlank()).size();
            rows = widened >= Math.max(3, 0.85 * where(rows, Row::isSplit).size()) ? wider : rows;
        }
        return new Table(LooseLines.attach(rows, notes), separator);
    }

    private Row inTwo(Row line, Splitter separator) {
        String text = line.text().strip();
        if (Shapes.isHeading(text) || (text.endsWith(":") && Shapes.isTitle(text) && Shapes.isCapitalized(text))) {
            return line.with(text);
        }
        boolean chosen = choices.separator().isPresent();
        boolean spaced = separator == Separator.SPACE && (!Shapes.isShort(text) || text.matches("\\S+ \\p{Lu}.*"));
        boolean known = separator == Separator.BRACKETS || (separator == Separator.HYPHEN && line.isItem());
        return separator
                .split(text, (chosen || spaced || known) && !Shapes.isTitleLine(text))
                .filter(sides -> chosen || words(sides.get(0)) <= MAX_WORDS_BEFORE || words(sides.get(1)) <= 2)
                .map(line::with)
                .orElse(line);
    }
}
