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

    private Annotations() {}

    static List<Row> drop(List<Row> pairs, Notes notes) {
        pairs.stream()
                .filter(row -> AFTER_A_TERM.matcher(row.cell(0)).find())
                .findFirst()
                .ifPresent(row -> notes.add(Note.Kind.ANNOTATIONS_DROPPED, row.number(), row.cell(0)));
        return pairs.stream()
                .map(row ->
                        Row.of(row.number(), AFTER_A_TERM.matcher(row.cell(0)).replaceFirst(""), row.cell(1)))
                .toList();
    }
}
