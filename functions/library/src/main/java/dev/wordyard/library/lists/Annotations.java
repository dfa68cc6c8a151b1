package dev.wordyard.library.lists;

import static dev.wordyard.library.lists.Items.each;
import static dev.wordyard.library.lists.Items.share;
import static dev.wordyard.library.lists.Items.where;

import java.util.List;
import java.util.regex.Pattern;

/** Takes a dictionary's part of speech and pronunciation off a term, or "ebb (n.)" would go into a grid as EBBN. */
final class Annotations {
    /** A capital with no full stop is a symbol, as in "Nitrogen (N)". */
    private static final String PART_OF_SPEECH =
            "(?:(?-i:[nv]|[NV](?=\\.))|vb|vt|vi|adj|adv|prep|pron|conj|interj|pl|noun|verb|adjective|adverb|preposition|pronoun"
                    + "|conjunction|interjection|phrasal verb|plural|idiom|сущ|гл|глаг|глагол|прил|нареч)\\.?";

    /** As Chinese and Korean lists give it, with no brackets. */
    private static final String ABBREVIATION = ",? (?-i:n|v|vt|vi|adj|adv|prep|pron|conj)\\.";

    private static final String ONE = "(?: ?[(\\[]" + PART_OF_SPEECH + "(?: ?[,/] ?" + PART_OF_SPEECH + ")?(?: ?[,/] ?"
            + PART_OF_SPEECH + ")?[)\\]]" + "| \\[[^\\[\\]\\d]{1,50}]| /[^/\\d ][^/\\d]{0,50}/|" + ABBREVIATION + ")";
    private static final Pattern AFTER_A_TERM = Pattern.compile(
            "(?<=\\p{L}[\\p{L}\\p{M}])" + ONE + "{1,2}$", Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);

    /** The space between a term's last annotation and its definition. */
    static final String SPACE_AFTER = "(?<=[.)\\]/])(?= \\p{L})(?<=" + ONE + ")(?!" + ABBREVIATION + ") ";

    private static final Pattern WITH_A_LETTER = Pattern.compile(" \\(\\p{L}\\)$");
    /** Any letter but the five that commonly mark a part of speech or a gender. */
    private static final Pattern WITH_A_SYMBOL = Pattern.compile(" \\([\\p{L}&&[^afmnv]]\\)$");

    private Annotations() {}

    static List<Row> drop(List<Row> pairs, Notes notes) {
        List<Row> annotated =
                where(pairs, row -> AFTER_A_TERM.matcher(row.text()).find());
        // Beside "time (t)", and with no plainer annotation in the list, "velocity (v)" is no verb.
        if (share(each(pairs, Row::text), WITH_A_SYMBOL.asPredicate()) > 0
                && share(each(annotated, Row::text), WITH_A_LETTER.asPredicate()) == 1) {
            return pairs;
        }
        annotated.forEach(row -> notes.add(Note.Kind.ANNOTATIONS_DROPPED, row.number(), row.text()));
        return each(pairs, row -> row.with(without(row.text()), row.cell(1)));
    }

    /** Whether the text has nothing else, as "adj." has not. */
    static boolean areAll(String text) {
        return without("term " + text).equals("term");
    }

    static String without(String term) {
        return AFTER_A_TERM.matcher(term).replaceFirst("");
    }
}
