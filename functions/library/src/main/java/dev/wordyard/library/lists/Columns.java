package dev.wordyard.library.lists;

import static dev.wordyard.library.lists.Items.below;
import static dev.wordyard.library.lists.Items.distinct;
import static dev.wordyard.library.lists.Items.each;
import static dev.wordyard.library.lists.Items.firstOf;
import static dev.wordyard.library.lists.Items.share;
import static dev.wordyard.library.lists.Items.where;
import static dev.wordyard.library.lists.Shapes.meanWords;
import static dev.wordyard.library.lists.Shapes.script;

import dev.wordyard.core.ErrorCode;
import dev.wordyard.library.files.Unreadable;
import dev.wordyard.library.lists.ParsedList.Layout;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** The two columns of a table that hold the terms and the definitions: as chosen, as named, or as their cells suggest. */
final class Columns {
    private static final int ROWS_SHOWN = 5;
    private static final Pattern COUNTER = Pattern.compile("\\d{1,3}[.)]?|[^\\p{L}\\p{N}]");

    private static final Pattern PHONETIC = Pattern.compile("[ˈːɪʊʌɒ]");

    /** Phonetic signs, pinyin's tone marks, or kana alone. */
    private static final Pattern PRONUNCIATION =
            Pattern.compile("[ɐ-ːāēīōūǎǐǒǔěǖǘǚǜ]|^[\\p{IsHiragana}\\p{IsKatakana}ー]++$|^[/\\[].*[/\\]]$");

    private final Body body;
    private final Header header;
    private final List<Row> judged;
    private final List<Integer> all;
    private final int term;
    private final int definition;

    Columns(Body body, Choices choices, Notes notes) {
        this.body = body;
        header = body.header().orElse(Header.of(new Row(0, List.of())));
        // A title has no columns, and says nothing of them.
        List<Row> split = where(body.rows(), row -> row.cells().size() > 1);
        judged = firstOf(split.isEmpty() ? body.rows() : split, Table.ROWS_JUDGED);
        List<Integer> free = new ArrayList<>(
                where(below(Table.MAX_COLUMNS), at -> !values(at).isEmpty()));
        all = below(free.isEmpty() ? 1 : Collections.max(free) + 1);
        if (Math.max(choices.termColumn().orElse(0), choices.definitionColumn().orElse(0)) >= all.size()) {
            throw new Unreadable(
                    ErrorCode.INVALID_FIELD, "termColumn and definitionColumn must be below " + all.size() + ".");
        }
        if (free.size() > 1 && share(values(free.get(0)), COUNTER.asMatchPredicate()) > 0.7) {
            free.remove(0);
        }
        choices.definitionColumn().ifPresent(free::remove);
        int first = choices.termColumn().orElseGet(() -> proposedTerm(free));
        free.remove(Integer.valueOf(first));
        int second = choices.definitionColumn().orElseGet(() -> proposedDefinition(free, first));
        free.remove(Integer.valueOf(second));
        boolean swapped = !choices.hasColumns() && isBackwards(values(first), values(second));
        term = swapped ? second : first;
        definition = swapped ? first : second;
        if (!free.isEmpty() && !choices.hasColumns()) {
            notes.addAboutList(Note.Kind.COLUMNS_IGNORED, values(free.get(0)).get(0));
        }
        if (swapped) {
            notes.addAboutList(Note.Kind.COLUMNS_SWAPPED, "");
        }
    }

    /** Each row cut down to its term and its definition. A row of one cell, such as a title, stays one cell. */
    List<Row> pairs() {
        // A name merged over several columns leaves all but the first unnamed, and any may hold the definition.
        List<Integer> named =
                where(all, at -> at > definition && !header.row().cell(at).isBlank());
        int end = definition < 0 || named.isEmpty() ? definition + 1 : named.get(0);
        List<Integer> merged = where(below(end), at -> at >= definition && at != term);
        Function<Row, String> clue =
                row -> String.join("", firstOf(row.with(each(merged, row::cell)).filled(), 1));
        return each(body.rows(), row -> row.cells().size() == 1 ? row : row.with(row.cell(term), clue.apply(row)));
    }

    Layout layout(Optional<Splitter> splitter) {
        Function<Row, List<String>> shown = row -> each(all, at -> Note.clipped(Markup.strip(row.cell(at))));
        List<List<String>> rows = each(firstOf(judged, ROWS_SHOWN), shown);
        Optional<Separator> separator =
                splitter.filter(Separator.class::isInstance).map(Separator.class::cast);
        String text = splitter.orElse(Separator.NONE) instanceof SeparatorText own ? own.text() : "";
        return new Layout(
                separator, text, body.header().isPresent(), shown.apply(header.row()), rows, term, definition);
    }

    private int proposedTerm(List<Integer> free) {
        List<Integer> others =
                where(free, at -> !header.columns(ColumnName::isDefinition).contains(at));
        List<Integer> languages = where(header.languageColumns(), others::contains);
        List<Integer> major = where(others, at -> free.size() <= 2 || !(isMinor(at) || isNamedAside(at)));
        return firstAmong(
                        free,
                        List.of(header.columns(ColumnName::isTerm), languages.size() > 1 ? languages : major, free))
                .orElse(0);
    }

    private int proposedDefinition(List<Integer> free, int terms) {
        List<Integer> major = where(free, at -> !isMinor(at));
        List<Integer> plain = where(major, at -> !isAside(at, terms));
        List<Integer> named = header.columns(ColumnName::isDefinition);
        // Example sentences are headed by their language too.
        Function<Integer, Double> ended = at -> share(values(at), value -> value.matches(".*[.?!。]"));
        List<Integer> languages = where(header.languageColumns(), at -> ended.apply(at) < ended.apply(terms) + 0.8);
        // Beside forms of the term, as in "go, went, идти", the translation is the one in another script.
        List<Integer> foreign =
                where(plain, at -> share(judged, row -> Shapes.isOneScript(row.cell(at), row.cell(terms))) < 0.2);
        // A clue that is the same for many terms, such as "noun", is none. Nor is the term in phonetic signs.
        List<Integer> varied =
                where(free, at -> distinct(values(at)) * 4 > values(at).size() && !(isNamedAside(at) && isMinor(at)));
        List<Integer> usable = where(varied, at -> share(values(at), PHONETIC.asPredicate()) < 0.5);
        return firstAmong(free, List.of(named, languages, foreign, plain, where(major, usable::contains), usable))
                .orElse(-1);
    }

    private static Optional<Integer> firstAmong(List<Integer> free, List<List<Integer>> preferences) {
        return preferences.stream().flatMap(List::stream).filter(free::contains).findFirst();
    }

    /** Nearly empty, or numbers, or a few short labels over and over, such as a unit's name or a part of speech. */
    private boolean isMinor(int column) {
        List<String> values = values(column);
        return values.size() * 2 < judged.size()
                || share(values, value -> script(value).isEmpty()) > 0.9
                || (distinct(values) * 3 <= values.size() * 2 && meanWords(values) <= 2);
    }

    /** How the terms sound, or their other forms, or examples that hold them. */
    private boolean isAside(int column, int terms) {
        return isNamedAside(column)
                || share(values(column), PRONUNCIATION.asPredicate()) > 0.5
                || share(judged, row -> Examples.holdsTerm(row.cell(column), row.cell(terms))) > 0.5;
    }

    private boolean isNamedAside(int column) {
        return ColumnName.of(header.row().cell(column)) == ColumnName.ASIDE;
    }

    private static boolean isBackwards(List<String> terms, List<String> definitions) {
        return definitions.size() * 2 > terms.size()
                && share(definitions, text -> script(text).equals(Shapes.UNSPACED)) < 0.5
                && meanWords(terms) >= Math.max(3.5, 2.01 * meanWords(definitions));
    }

    private List<String> values(int column) {
        return where(each(judged, row -> row.cell(column)), cell -> !cell.isEmpty());
    }
}
