package dev.wordyard.library.lists;

import dev.wordyard.core.ErrorCode;
import dev.wordyard.engine.words.Word;
import dev.wordyard.library.files.Unreadable;
import dev.wordyard.library.lists.ParsedList.Layout;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The two columns of a table that hold the terms and the definitions: as chosen, as named, or as their cells suggest. */
final class Columns {
    private static final int NONE = -1;
    private static final int ROWS_JUDGED = 500;
    private static final int ROWS_SHOWN = 5;
    private static final Pattern COUNTER = Pattern.compile("\\d{1,3}[.)]?|[^\\p{L}\\p{N}]");

    /** Phonetic signs, pinyin's tone marks, or kana alone. */
    private static final Pattern PRONUNCIATION =
            Pattern.compile("[ɐ-ːāēīōūǎǐǒǔěǖǘǚǜ]|^[\\p{IsHiragana}\\p{IsKatakana}ー]++$|^[/\\[].*[/\\]]$");

    private final Body body;
    private final Notes notes;

    /** The rows that have columns, since a title has none. */
    private final List<Row> judged;

    private final int width;
    private final int term;
    private final int definition;

    Columns(Body body, Choices choices, Notes notes) {
        this.body = body;
        this.notes = notes;
        List<Row> split =
                body.rows().stream().filter(row -> row.cells().size() > 1).toList();
        judged = (split.isEmpty() ? body.rows() : split)
                .stream().limit(ROWS_JUDGED).toList();
        width = IntStream.range(0, Table.MAX_COLUMNS)
                        .filter(column -> body.rows().stream()
                                .anyMatch(row -> !row.cell(column).isEmpty()))
                        .max()
                        .orElse(0)
                + 1;
        if (Math.max(choices.termColumn().orElse(0), choices.definitionColumn().orElse(0)) >= width) {
            throw new Unreadable(
                    ErrorCode.INVALID_FIELD,
                    "termColumn and definitionColumn must be below " + width + ", the number of columns.");
        }
        List<Integer> rest = inUse();
        choices.definitionColumn().ifPresent(rest::remove);
        int first = take(rest, choices.termColumn().or(() -> proposedTerm(rest)));
        int second = take(rest, choices.definitionColumn().or(() -> proposedDefinition(rest, first)));
        boolean swapped = !choices.hasColumns() && isBackwards(first, second);
        term = swapped ? second : first;
        definition = swapped ? first : second;
        if (!rest.isEmpty() && !choices.hasColumns()) {
            notes.addAboutList(Note.Kind.COLUMNS_IGNORED, values(rest.get(0)).get(0));
        }
        if (swapped) {
            notes.addAboutList(Note.Kind.COLUMNS_SWAPPED, "");
        }
    }

    /** Each row that is no title, cut down to its term and its definition. */
    List<Row> pairs() {
        List<Row> pairs = body.rows().stream()
                .map(row -> row.cells().size() == 1 ? row : row.with(row.cell(term), row.cell(definition)))
                .toList();
        return Titles.drop(pairs, body.header().isPresent(), notes);
    }

    Layout layout(Optional<Separator> separator) {
        Row names = body.header().map(Header::row).orElse(Row.of(0, List.of()));
        List<List<String>> rows =
                judged.stream().limit(ROWS_SHOWN).map(this::shown).toList();
        return new Layout(
                separator,
                body.header().isPresent(),
                shown(names.map(Markup::strip)),
                rows,
                Math.max(0, term),
                definition);
    }

    private List<String> shown(Row row) {
        return IntStream.range(0, width).mapToObj(row::cell).map(Note::clipped).toList();
    }

    /** The columns that hold something other than row numbers. */
    private List<Integer> inUse() {
        List<Integer> columns = IntStream.range(0, width)
                .filter(column -> !values(column).isEmpty())
                .boxed()
                .collect(Collectors.toCollection(ArrayList::new));
        if (columns.size() > 1 && Shapes.share(values(columns.get(0)), COUNTER.asMatchPredicate()) > 0.7) {
            columns.remove(0);
        }
        return columns;
    }

    /** Removes the given column, or failing that the first, from those left. */
    private static int take(List<Integer> rest, Optional<Integer> given) {
        Integer column = given.orElse(rest.isEmpty() ? NONE : rest.get(0));
        rest.remove(column);
        return column;
    }

    private Optional<Integer> proposedTerm(List<Integer> rest) {
        Optional<Integer> defining = named(ColumnName::isDefinition, rest);
        List<Integer> others = rest.stream()
                .filter(column -> !defining.equals(Optional.of(column)))
                .toList();
        List<Integer> languages = languageColumns(others);
        return named(ColumnName::isTerm, rest)
                .or(() -> languages.stream()
                        .filter(column -> languages.size() > 1)
                        .findFirst())
                .or(() -> others.stream()
                        .filter(column -> rest.size() <= 2 || !isMinor(column))
                        .findFirst());
    }

    private Optional<Integer> proposedDefinition(List<Integer> rest, int terms) {
        return named(ColumnName::isDefinition, rest)
                .or(() -> languageColumns(rest).stream().findFirst())
                .or(() -> rest.stream()
                        .filter(column -> !isMinor(column) && !isAside(column, terms))
                        .findFirst())
                .or(() -> rest.stream().max(Comparator.comparingDouble(column -> Shapes.meanWords(values(column)))));
    }

    private Optional<Integer> named(Predicate<ColumnName> kind, List<Integer> among) {
        return body.header().flatMap(header -> header.column(kind)).filter(among::contains);
    }

    private List<Integer> languageColumns(List<Integer> among) {
        return body.header().map(Header::languageColumns).orElse(List.of()).stream()
                .filter(among::contains)
                .toList();
    }

    /** Nearly empty, or numbers, or a few short labels over and over, such as a unit's name or a part of speech. */
    private boolean isMinor(int column) {
        List<String> values = values(column);
        return values.size() * 2 < judged.size()
                || Shapes.share(values, value -> Shapes.script(value).isEmpty()) > 0.9
                || (values.stream().distinct().count() * 3 <= values.size() * 2L && Shapes.meanWords(values) <= 2);
    }

    /** How the terms sound, or examples that hold them. */
    private boolean isAside(int column, int terms) {
        return named(ColumnName.ASIDE::equals, List.of(column)).isPresent()
                || Shapes.share(values(column), PRONUNCIATION.asPredicate()) > 0.5
                || Shapes.share(
                                judged,
                                row -> Word.lowerCase(row.cell(column))
                                        .contains(Word.lowerCase(Note.clipped(row.cell(terms)))))
                        > 0.5;
    }

    private boolean isBackwards(int terms, int definitions) {
        double termWords = Shapes.meanWords(values(terms));
        boolean oneScript =
                Shapes.share(judged, row -> Shapes.script(row.cell(definitions)).equals(Shapes.UNSPACED)) < 0.5;
        return values(definitions).size() * 2 > values(terms).size()
                && oneScript
                && termWords >= 3.5
                && Shapes.meanWords(values(definitions)) * 2 < termWords;
    }

    private List<String> values(int column) {
        return judged.stream()
                .map(row -> row.cell(column))
                .filter(cell -> !cell.isEmpty())
                .toList();
    }
}
