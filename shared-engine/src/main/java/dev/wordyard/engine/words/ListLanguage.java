package dev.wordyard.engine.words;

import java.util.IllformedLocaleException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The language of a word list's terms: any BCP 47 tag, with what Unicode's CLDR knows of it. A tag that the table
 * lacks is kept, and has no alphabet and no articles.
 */
public final class ListLanguage {
    private static final Pattern TAG = Pattern.compile("[A-Za-z]{2,3}(-[A-Za-z0-9-]{1,32})?");

    private final String tag;
    private final LanguageRow row;

    private ListLanguage(String tag, LanguageRow row) {
        this.tag = tag;
        this.row = row;
    }

    /** Nothing when the text is no tag, such as "Spanish". */
    public static Optional<ListLanguage> parse(String tag) {
        if (!TAG.matcher(tag).matches()) {
            return Optional.empty();
        }
        try {
            Locale locale = new Locale.Builder().setLanguageTag(tag).build();
            return Optional.of(new ListLanguage(locale.toLanguageTag(), LanguageRow.of(locale)));
        } catch (IllformedLocaleException notATag) {
            return Optional.empty();
        }
    }

    /** As {@link #parse}, for text known to be a tag. */
    public static ListLanguage of(String tag) {
        return parse(tag).orElseThrow(() -> new IllegalArgumentException("Not a language tag: " + tag));
    }

    /** The languages of the table, the most taught first. */
    public static List<ListLanguage> known() {
        return LanguageRow.tags().stream().map(ListLanguage::of).toList();
    }

    /** The language that a column's header names, in its own or a major language ("Español", "In German", "DE"). */
    public static Optional<ListLanguage> namedBy(String header) {
        return LanguageProposal.namedBy(header);
    }

    /**
     * The likeliest language of a column, for its owner to confirm: the one that its header names, or else the one that
     * has its letters and articles. Nothing for words in A to Z without articles.
     *
     * @param header empty when the column has none
     */
    public static Optional<ListLanguage> propose(String header, List<String> terms) {
        return LanguageProposal.of(header, terms);
    }

    public String tag() {
        return tag;
    }

    public boolean rightToLeft() {
        return row.rightToLeft();
    }

    LanguageRow row() {
        return row;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof ListLanguage language && tag.equals(language.tag);
    }

    @Override
    public int hashCode() {
        return tag.hashCode();
    }

    @Override
    public String toString() {
        return tag;
    }
}
