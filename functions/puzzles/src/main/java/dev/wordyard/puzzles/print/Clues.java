package dev.wordyard.puzzles.print;

import dev.wordyard.engine.crossword.Clue;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Word;
import dev.wordyard.puzzles.print.text.Typeface;
import java.util.Optional;

/** Clues as a file shows them: in their author's own words. */
public final class Clues {
    private Clues() {}

    /** The clue, or the answer's letters out of order where the list gives none. */
    public static String orAnagram(Entry entry) {
        return entry.definition().isEmpty()
                ? Clue.of(new Entry(entry.term().withPicture(Optional.empty()), ""))
                        .text()
                : entry.definition();
    }

    /** Adds "(3,5)" for "ice cream". The no-break space keeps that from standing alone on a line. */
    static Content withLengths(String clue, Word answer) {
        String lengths = "(" + Clue.of(new Entry(answer, "")).enumeration() + ")";
        if (Typeface.isRightToLeft(clue)) {
            // Without a right-to-left mark, "3,5" is one number and its parts would be read in the wrong order.
            lengths = lengths.replaceAll("[,-]", "$0\u200F");
        }
        return new Paragraph(clue.isEmpty() ? lengths : clue + "\u00A0" + lengths);
    }
}
