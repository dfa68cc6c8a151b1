package dev.wordyard.library.lists;

import java.util.List;
import java.util.regex.Pattern;

/** Takes a dictionary's part of speech and pronunciation off a term, or "ebb (n.)" would go into a grid as EBBN. */
final class Annotations {
    /** A capital with no full stop is a symbol, as in "Nitrogen (N)". */
    private static final String PART_OF_SPEECH =
            "(?:(?-i:[nv]|[NV](?=\\.))|vb|vt|vi|adj|adv|prep|pron|conj|interj|pl|noun|verb|adjective|adverb|preposition|pronoun"
                    + "|conjunction|interjection|phrasal verb|plural|idiom|сущ|гл|глаг|глагол|прил|нареч)\\.?";

    private static final Pattern AFTER_A_TERM = Pattern.compile(
            "(?<=\\p{L}[\\p{L}\\p{M}])(?: ?\\(" + PART_OF_SPEECH + "(?: ?[,/] ?" + PART_OF_SPEECH + "){0,2}\\)"
                    + "| \\[[^\\[\\]\\d]{1,50}]| /[^/\\d ][^/\\d]{0,50}/){1,2}$",
            Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);

    private static final Pattern WITH_A_LETTER = Pattern.compile(" \\(\\p{L}\\)$");
    /** Any letter but the five that commonly mark a part of speech or a gender. */
    private static final Pattern WITH_A_SYMBOL = Pattern.compile(" \\([\\p{L}&&[^afmnv]]\\)$");

    private Annotations() {}

    static List<Row> drop(List<Row> pairs, Notes notes) {
        if (givesSymbols(pairs)) {
            return pairs;
        }
        pairs.stream()
                .filter(row -> AFTER_A_TERM.matcher(row.cell(0)).find())
                .findFirst()
                .ifPresent(row -> notes.add(Note.Kind.ANNOTATIONS_DROPPED, row.number(), row.cell(0)));
        return pairs.stream()
                .map(row -> row.with(without(row.text()), row.cell(1)))
                .toList();
    }

    static String without(String term) {
        return AFTER_A_TERM.matcher(term).replaceFirst("");
    }

    /** Beside "time (t)", and with no plainer annotation in the list, "velocity (v)" is no verb. */
    private static boolean givesSymbols(List<Row> pairs) {
        List<String> terms = pairs.stream().map(row -> row.cell(0)).toList();
        return terms.stream().anyMatch(WITH_A_SYMBOL.asPredicate())
                && terms.stream().filter(AFTER_A_TERM.asPredicate()).allMatch(WITH_A_LETTER.asPredicate());
    }
}
