package dev.wordyard.library.lists;

import dev.wordyard.engine.words.Word;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A row that names the columns.
 *
 * @param term the column of the terms, or -1 when no name points to one
 * @param definition likewise
 */
record Header(Row row, int term, int definition) {
    private static final int MAX_ROWS_ABOVE = 10;
    private static final Pattern QUALIFIER = Pattern.compile("\\(.*\\)|[^\\p{L} ]");
    private static final String LANGUAGE =
            "english|spanish|french|german|russian|italian|latin|español|français|deutsch"
                    + "|английский|русский|немецкий|французский|испанский";
    // In each list, an earlier pattern wins over a later one.
    private static final List<Pattern> TERM_NAMES = names(
            "((key|vocab|vocabulary|spelling|target|new|" + LANGUAGE + ") ?)?(term|word|phrase|concept)s?"
                    + "|термины?|слов[оа]|поняти[ея]|фраза|begriff|wort|terme|mot|término|palabra",
            "vocab|vocabulary|front|entry|expression|headword|glossary|словарь",
            "answers?|solution|ответы?");
    private static final List<Pattern> DEFINITION_NAMES = names(
            "((short|simple|student|" + LANGUAGE + ") )?(definition|clue|meaning|description|explanation|translation)s?"
                    + "|def|определени[ея]|значени[ея]|описание|толкование|перевод|définition|definición|bedeutung",
            "back|hints?|questions?|prompt|подсказк[аи]|вопросы?");
    private static final Pattern LANGUAGE_NAME = Pattern.compile(LANGUAGE);

    private static List<Pattern> names(String... patterns) {
        return List.of(patterns).stream().map(Pattern::compile).toList();
    }

    /** The header among the first rows. Below a row that could be an entry, it must name both columns. */
    static Optional<Header> find(List<Row> rows) {
        List<Row> top = rows.stream()
                .filter(row -> !row.isBlank())
                .limit(MAX_ROWS_ABOVE)
                .toList();
        boolean hasColumns = top.stream().anyMatch(row -> row.filled().size() > 1);
        int entriesAbove = 0;
        for (Row row : top) {
            Header header = new Header(row, column(row, TERM_NAMES), column(row, DEFINITION_NAMES));
            boolean couldBeEntry = hasColumns ? row.filled().size() > 1 : !Shapes.soundsLikeTitle(row.cell(0));
            if (header.namesBoth()
                    ? entriesAbove <= 3
                    : entriesAbove == 0 && couldBeEntry && header.isLikely() && !header.recursIn(top)) {
                return Optional.of(header);
            }
            entriesAbove += couldBeEntry && !Shapes.isHeading(row.cell(0)) ? 1 : 0;
        }
        return Optional.empty();
    }

    static boolean namesTerms(String label) {
        return column(Row.of(0, label), TERM_NAMES) >= 0;
    }

    static boolean namesDefinitions(String label) {
        return column(Row.of(0, label), DEFINITION_NAMES) >= 0;
    }

    boolean namesBoth() {
        return term >= 0 && definition >= 0;
    }

    /** Tells "Word, Spanish" and "Animal, Description" from "word, a unit of language". */
    private boolean isLikely() {
        List<String> labels = row.filled();
        if (labels.size() > 1
                && labels.stream()
                                .filter(label ->
                                        LANGUAGE_NAME.matcher(plain(label)).matches())
                                .count()
                        > 1) {
            return true;
        }
        boolean alike = labels.stream()
                .filter(label -> !plain(label).isEmpty())
                .allMatch(label -> Shapes.words(label) <= 3 && Shapes.isCapitalized(label));
        boolean single = labels.stream().allMatch(label -> Shapes.words(label) == 1);
        boolean plainlyNamed = column(row, TERM_NAMES.subList(0, 1)) >= 0
                || (labels.size() > 1 && column(row, DEFINITION_NAMES.subList(0, 1)) >= 0);
        return plainlyNamed ? alike || single : term >= 0 && alike && labels.size() == 1;
    }

    /** A translator's phrasebook starts every row with its two languages. */
    private boolean recursIn(List<Row> rows) {
        return rows.size() > 1 && rows.stream().allMatch(other -> other.cell(0).equals(row.cell(0)));
    }

    private static int column(Row row, List<Pattern> names) {
        return names.stream()
                .flatMapToInt(name -> IntStream.range(0, row.cells().size())
                        .filter(column -> name.matcher(plain(row.cell(column))).matches()))
                .findFirst()
                .orElse(-1);
    }

    private static String plain(String label) {
        if (label.length() > 40) {
            return "?";
        }
        return QUALIFIER
                .matcher(Word.lowerCase(label.replace('_', ' ')))
                .replaceAll("")
                .strip();
    }
}
