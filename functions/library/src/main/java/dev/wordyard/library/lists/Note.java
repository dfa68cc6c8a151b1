package dev.wordyard.library.lists;

import java.util.Locale;

/**
 * Something that the reader skipped, guessed or found wrong.
 *
 * @param row the line or spreadsheet row, from 1, or 0 when the note is about the whole list
 * @param text the words in question, if any
 */
public record Note(Kind kind, int row, String text) {
    private static final int MAX_QUOTED = 60;

    public enum Kind {
        TITLE_SKIPPED("Row %1$d, \"%2$s\", looks like a title and was skipped."),
        HEADER_SKIPPED("Row %1$d, \"%2$s\", names the columns and was skipped."),
        BLANK_SKIPPED("Blank rows were skipped, the first of them row %1$d."),
        ASIDES_SKIPPED("Examples and other asides were skipped, the first of them row %1$d, \"%2$s\"."),
        ANNOTATIONS_DROPPED("Parts of speech and pronunciations were taken off the terms, as in row %1$d, \"%2$s\"."),
        NO_TERM("Row %1$d, \"%2$s\", has no term and was skipped."),
        NO_DEFINITION("Row %1$d, \"%2$s\", has no definition."),
        LINE_JOINED("Row %1$d, \"%2$s\", has no separator and was added to the definition above it."),
        REPEAT_SKIPPED("Row %1$d repeats \"%2$s\" and was skipped."),
        REPEATED_TERM("Row %1$d gives \"%2$s\" a second definition."),
        TERM_TOO_LONG("Row %1$d, \"%2$s\", has a term of more than 40 letters. Shorten it."),
        DEFINITION_TOO_LONG("Row %1$d, \"%2$s\", has a definition of more than 500 characters. Shorten it."),
        COLUMNS_IGNORED("Some columns, such as the one with \"%2$s\", were ignored. "
                + "To choose, give termColumn and definitionColumn, or name two of them Term and Definition."),
        COLUMNS_SWAPPED("The second column is much shorter than the first, so it was read as the terms."),
        READ_ACROSS("The first row was read as the terms, and the second as their definitions."),
        SHEET_CHOSEN("The workbook has several sheets. Only \"%2$s\" was read."),
        ENCODING_GUESSED("The file's encoding was guessed to be %2$s. If letters look wrong, choose another encoding, "
                + "or save the file as UTF-8."),
        NO_SEPARATOR("Many rows, such as \"%2$s\", may be split in the wrong place: the terms still hold a sign, "
                + "brackets, spaces or two scripts, or the terms or definitions start alike. If so, give separator or "
                + "separatorText."),
        SPLIT_AT_SPACE("The lines have no separator, so the first word of each was read as its term. "
                + "For a term of several words, put a tab, a dash or a colon after it."),
        WORDS_OR_PAIRS("A row such as \"%2$s\" could be two words, or a term and its definition, and was read as "
                + "the latter. If all are words, put each on its own line."),
        WORDS_OR_COLUMNS("A row such as \"%2$s\" could be several words, or a term with more about it, and was read "
                + "as words. If it is not, name the columns Term and Definition in a first row.");

        private final String sentence;

        Kind(String sentence) {
            this.sentence = sentence;
        }

        boolean isSaidOnce() {
            return this == BLANK_SKIPPED || this == ASIDES_SKIPPED || this == ANNOTATIONS_DROPPED;
        }
    }

    public Note {
        text = clipped(text);
    }

    static String clipped(String text) {
        boolean fits = text.codePointCount(0, text.length()) <= MAX_QUOTED;
        return fits ? text : text.substring(0, text.offsetByCodePoints(0, MAX_QUOTED - 1)) + "…";
    }

    public String code() {
        return kind.name().toLowerCase(Locale.ROOT);
    }

    public String message() {
        return String.format(Locale.ROOT, kind.sentence, row, text);
    }
}
