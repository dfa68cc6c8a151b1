package dev.wordyard.puzzles.print;

import java.util.Locale;

/** The fixed texts of a printed puzzle, which each {@link SheetLanguage} has under {@code sheet.NAME}. */
public enum Label {
    WORD_SEARCH,
    CROSSWORD,
    BOOK,
    NAME,
    DATE,
    COPY,
    ANSWER_KEY,
    FIND_WORDS,
    SOLVE_CLUES,
    ACROSS,
    DOWN,
    WORD_BANK,
    OWN_WORD,
    LEFT_OUT,
    TOO_SHORT,
    TOO_LONG,
    NO_ROOM;

    String key() {
        return "sheet." + name().toLowerCase(Locale.ROOT);
    }
}
