package dev.wordyard.puzzles.print;

import dev.wordyard.engine.words.Language;
import java.util.Locale;

/** The fixed texts of a printed puzzle, which each language has under {@code sheet.NAME}. */
public enum Label {
    WORD_SEARCH,
    CROSSWORD,
    NAME,
    DATE,
    COPY,
    ANSWER_KEY,
    FIND_WORDS,
    SOLVE_CLUES,
    ACROSS,
    DOWN,
    WORD_BANK,
    LEFT_OUT,
    TOO_SHORT,
    TOO_LONG,
    NO_ROOM;

    String in(Language language) {
        return language.text("sheet." + name().toLowerCase(Locale.ROOT));
    }
}
