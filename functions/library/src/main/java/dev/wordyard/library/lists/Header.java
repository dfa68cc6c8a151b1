package dev.wordyard.library.lists;

import static dev.wordyard.library.lists.Items.below;
import static dev.wordyard.library.lists.Items.distinct;
import static dev.wordyard.library.lists.Items.each;
import static dev.wordyard.library.lists.Items.firstOf;
import static dev.wordyard.library.lists.Items.share;
import static dev.wordyard.library.lists.Items.where;
import static dev.wordyard.library.lists.Shapes.script;
import static dev.wordyard.library.lists.Shapes.words;

import dev.wordyard.engine.words.ListLanguage;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Predicate;

/** A row that names the columns, with what each name means. */
record Header(Row row, List<ColumnName> names) {
    private static final int MAX_ROWS_ABOVE = 10;
    private static final int ROWS_COMPARED = 30;

    static Header of(Row row) {
        return new Header(row, each(firstOf(row.cells(), Table.MAX_COLUMNS), ColumnName::of));
    }

    /** The first row that has columns, or else the very first. */
    static Optional<Header> first(List<Row> rows) {
        List<Row> split = where(rows, Row::isSplit);
        return (split.isEmpty() ? rows : split).stream().findFirst().map(Header::of);
    }

    /** The header among the first rows. Below a row that could be an entry, it must be certain. */
    static Optional<Header> find(List<Row> rows) {
        List<Row> top = Row.nonBlank(firstOf(rows, ROWS_COMPARED));
        boolean hasColumns = top.stream().anyMatch(Row::isSplit);
        // A translator's phrasebook starts every row with its two languages.
        boolean recurs =
                top.size() > 1 && distinct(each(top, row -> row.filled().get(0))) == 1;
        int entriesAbove = 0;
        for (int at = 0; at < Math.min(top.size(), MAX_ROWS_ABOVE) && entriesAbove <= 3; at++) {
            Header header = of(top.get(at));
            boolean couldBeEntry = hasColumns ? header.row.isSplit() : !Shapes.soundsLikeTitle(header.row.text());
            boolean first = entriesAbove == 0 && couldBeEntry && !recurs;
            List<Row> rest = where(top.subList(at + 1, top.size()), Row::isSplit);
            if (header.isCertain() || (first && (header.isNamed() || header.standsOut(rest)))) {
                return Optional.of(header);
            }
            entriesAbove += couldBeEntry && !Shapes.isHeading(header.row.text()) ? 1 : 0;
        }
        return Optional.empty();
    }

    /** The columns with a kind of name, the surest first. */
    List<Integer> columns(Predicate<ColumnName> kind) {
        return each(where(List.copyOf(new TreeSet<>(names)), kind), names::indexOf);
    }

    /** For each column, the one of a later table that has the same name, or else the next that is left. */
    List<Integer> placesIn(Row later) {
        List<String> theirs = each(later.cells(), String::strip);
        List<Integer> same = each(
                firstOf(row.cells(), names.size()),
                name -> Collections.frequency(theirs, name.strip()) == 1 ? theirs.indexOf(name.strip()) : -1);
        Iterator<Integer> left =
                where(below(same.size()), at -> !same.contains(at)).iterator();
        return each(same, at -> at < 0 ? left.next() : at);
    }

    /** After how many columns the names start over, as in "Word, Clue, Word, Clue"; 0 if they do not. */
    int period() {
        List<String> labels = each(firstOf(row.cells(), names.size()), String::strip);
        Predicate<Integer> repeats = width -> distinct(where(firstOf(labels, width), label -> !label.isEmpty())) > 1
                && share(below(labels.size()), at -> labels.get(at).equals(labels.get(at % width))) == 1;
        return where(below(labels.size() - 1), repeats).stream().findFirst().orElse(0);
    }

    /** The file marks it, or it names both the terms and the definitions. */
    boolean isCertain() {
        return row.isHeader() || (share(names, ColumnName::isTerm) > 0 && share(names, ColumnName::isDefinition) > 0);
    }

    /** The first column for each language that the header names. */
    List<Integer> languageColumns() {
        List<Optional<ListLanguage>> named = each(firstOf(row.cells(), names.size()), ListLanguage::namedBy);
        return where(below(named.size()), at -> named.get(at).isPresent() && named.indexOf(named.get(at)) == at);
    }

    /** Tells "Word, Spanish" and "Animal, Description" from "word, a unit of language". */
    boolean isNamed() {
        List<String> labels = where(row.cells(), label -> !script(label).isEmpty());
        boolean alike = share(labels, label -> words(label) <= 3 && Shapes.isCapitalized(label)) == 1;
        boolean plainlyNamed = names.contains(ColumnName.TERM)
                || (row.isSplit() && names.contains(ColumnName.DEFINITION))
                || (names.contains(ColumnName.ASIDE)
                        && (!languageColumns().isEmpty() || Collections.frequency(names, ColumnName.ASIDE) > 1));
        return languageColumns().size() > 1
                || (plainlyNamed && (alike || share(labels, label -> words(label) == 1) == 1))
                || (alike && !row.isSplit() && share(names, ColumnName::isTerm) > 0);
    }

    /** By bold type, by capitals and a language's name, or by standing over numbers or another script. */
    private boolean standsOut(List<Row> rest) {
        Predicate<Row> isBold =
                some -> share(some.filled(), cell -> cell.strip().startsWith("**")) == 1;
        List<Integer> named =
                where(below(names.size()), at -> !script(row.cell(at)).isEmpty());
        List<Integer> full =
                where(named, at -> share(rest, other -> !other.cell(at).isBlank()) > 0.5);
        List<Double> alike = each(full, at -> share(rest, other -> Shapes.isOneScript(other.cell(at), row.cell(at))));
        boolean byScript = alike.contains(0.0) && (Collections.max(alike) > 0.9 || Collections.max(alike) == 0);
        boolean byWeight = isBold.test(row) && share(rest, isBold) == 0;
        Predicate<Row> isCapitalized = some -> share(some.filled(), Shapes::isCapitalized) == 1;
        boolean byCase = isCapitalized.test(row)
                && share(rest, isCapitalized) < 0.2
                && !languageColumns().isEmpty();
        return rest.size() >= 3 && share(row.filled(), Shapes::isShort) == 1 && (byScript || byWeight || byCase);
    }
}
