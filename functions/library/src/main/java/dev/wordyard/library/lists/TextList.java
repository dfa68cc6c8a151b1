package dev.wordyard.library.lists;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Works out how a typed or exported text is laid out, and splits it into rows. */
final class TextList {
    private static final Pattern EXCEL_HINT = Pattern.compile("\"?sep=([^\"])\"?[\\s,;]*+", Pattern.CASE_INSENSITIVE);
    private static final Pattern DECORATION = Pattern.compile("\\s*+(```\\w*+\\s*+|(?=.{0,10}[-=_*]{3})[-=_*|:+ ]++)");
    private static final Pattern TABLE_LINE = Pattern.compile("\\s*+\\|(.*)\\|\\s*+");
    private static final Pattern SEPARATOR_IN_BOLD = Pattern.compile("^\\*\\*([^*]{1,70}?)(:| [-–—]) ?\\*\\*");
    private static final Pattern TITLE_BEFORE_WORDS = Pattern.compile("([^:,;\\t]{1,70}:)((?: [^,:]{1,30},){2}.*)");
    private static final Pattern LABEL = Pattern.compile("[\\p{L}\\d '’*]{1,50}:");
    private static final Pattern QUOTED_LINE = Pattern.compile("\"((?:[^\"]++|\"\"){0,100}+)\"[,;\\s]*+");
    private static final List<Character> DELIMITERS = List.of('\t', ';', ',', '|');
    private static final int HEADER_LINES = 15;
    /** A separator later in a line than this is the punctuation of a wrapped definition. */
    private static final int MAX_WORDS_BEFORE = 12;

    private final Notes notes;

    TextList(Notes notes) {
        this.notes = notes;
    }

    /** Layouts that declare themselves come first, then those that have to be recognised. */
    List<Row> rows(List<Line> given) {
        List<Line> lines = given.stream()
                .filter(line -> !DECORATION.matcher(line.text()).matches())
                .map(TextList::plain)
                .toList();
        return AnkiExport.rows(lines)
                .or(() -> hinted(lines))
                .or(() -> headed(lines))
                .orElseGet(
                        () -> unmarked(LabelledLines.withoutAsides(Markers.strip(NumberedItems.apart(lines)), notes)));
    }

    private static Line plain(Line line) {
        String text = line.text().replace('\u00A0', ' ').replace('\u202F', ' ');
        Matcher table = TABLE_LINE.matcher(text);
        return line.with(
                table.matches()
                        ? table.group(1).replaceAll("(?<!\\\\)\\|", "\t").replace("\\|", "|")
                        : text);
    }

    private Optional<List<Row>> hinted(List<Line> lines) {
        Matcher hint = EXCEL_HINT.matcher(lines.isEmpty() ? "" : lines.get(0).text());
        return hint.matches()
                ? Optional.of(
                        delimited(lines.subList(1, lines.size()), hint.group(1).charAt(0)))
                : Optional.empty();
    }

    private Optional<List<Row>> headed(List<Line> lines) {
        if (texts(lines).size() < 2) {
            return Optional.empty();
        }
        List<Line> top = lines.subList(0, Math.min(HEADER_LINES, lines.size()));
        return DELIMITERS.stream()
                .filter(delimiter -> Header.find(Csv.rows(top, delimiter))
                        .filter(Header::namesBoth)
                        .isPresent())
                .findFirst()
                .map(delimiter -> delimited(lines, delimiter));
    }

    private List<Row> unmarked(List<Line> given) {
        boolean oneLine = texts(given).size() == 1;
        List<Line> lines = given.stream()
                .map(TextList::unquoted)
                .map(line -> line.with(SEPARATOR_IN_BOLD.matcher(line.text()).replaceFirst("**$1**$2 ")))
                .flatMap(line -> oneLine ? withTitleApart(line) : Stream.of(line))
                .toList();
        return LabelledLines.rows(lines, notes)
                .or(() -> Cards.inOneLine(lines))
                .or(() -> Cards.stacked(lines))
                .orElseGet(() -> lineByLine(lines));
    }

    /** A spreadsheet of one column quotes whole lines. */
    private static Line unquoted(Line line) {
        Matcher quoted = QUOTED_LINE.matcher(line.text());
        return quoted.matches() ? line.with(quoted.group(1).replace("\"\"", "\"")) : line;
    }

    /** Splits "Animals: cat, dog, fish" into a title and its words. */
    private static Stream<Line> withTitleApart(Line line) {
        Matcher titled = TITLE_BEFORE_WORDS.matcher(line.text());
        return titled.matches() && !Shapes.hasFunctionWords(titled.group(2))
                ? Stream.of(
                        line.with(titled.group(1)), line.with(titled.group(2).strip()))
                : Stream.of(line);
    }

    private List<Row> lineByLine(List<Line> lines) {
        List<String> texts = texts(lines).stream()
                .filter(text -> !Shapes.isHeading(text) && !Shapes.isTitleLine(text))
                .filter(text -> !LABEL.matcher(text).matches())
                .toList();
        Optional<Separator> found =
                Separator.of(texts.stream().map(Annotations::without).toList());
        if (found.isEmpty()) {
            return Unseparated.rows(lines, texts, notes);
        }
        return found.get()
                .delimiter()
                .map(delimiter -> delimited(lines, delimiter))
                .orElseGet(() -> LooseLines.attach(
                        lines.stream().map(line -> split(line, found.get())).toList(), notes));
    }

    private List<Row> delimited(List<Line> lines, char delimiter) {
        List<Row> rows = Csv.rows(lines, delimiter);
        return BareWords.of(rows, delimiter == ',' || delimiter == ';', notes)
                .orElseGet(() -> LooseLines.attach(Csv.rejoin(aligned(rows, delimiter), delimiter), notes));
    }

    /** People press Tab as often as it takes to line their definitions up. */
    private static List<Row> aligned(List<Row> rows, char delimiter) {
        if (delimiter != '\t' || rows.stream().anyMatch(row -> row.filled().size() > 2)) {
            return rows;
        }
        return rows.stream()
                .map(row -> row.filled().size() == 2 ? new Row(row.number(), row.filled()) : row)
                .toList();
    }

    private static Row split(Line line, Separator separator) {
        String text = line.text().strip();
        if (Shapes.isHeading(text) || (LABEL.matcher(text).matches() && Shapes.isCapitalized(text))) {
            return Row.of(line.number(), text);
        }
        Optional<List<String>> sides = separator == Separator.CASE_CHANGE
                ? atFirstSpace(text)
                : separator
                        .split(text)
                        .filter(both -> Shapes.words(both.get(0)) <= MAX_WORDS_BEFORE || separator.fits(text));
        return new Row(line.number(), sides.orElse(List.of(line.text())));
    }

    /** Once most lines change case at their first space, the rest split there too, unless they could be titles. */
    private static Optional<List<String>> atFirstSpace(String text) {
        List<String> sides = List.of(text.split(" ", 2));
        if (sides.size() < 2 || Shapes.isTitleLine(text)) {
            return Optional.empty();
        }
        boolean entry = Shapes.isCapitalized(sides.get(1)) || !Shapes.isShort(text) || Separator.CASE_CHANGE.fits(text);
        return entry ? Optional.of(sides) : Optional.empty();
    }

    private static List<String> texts(List<Line> lines) {
        return lines.stream()
                .filter(line -> !line.isBlank())
                .map(line -> line.text().strip())
                .toList();
    }
}
