package dev.wordyard.puzzles.print;

import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Word;
import java.util.StringJoiner;

/** Clues as a solver reads them. */
public final class Clues {
    private Clues() {}

    /** The clue, or the answer's lengths where the list gives none. */
    public static String orLengths(Entry entry) {
        return entry.definition().isEmpty() ? lengths(entry.term()) : entry.definition();
    }

    /** The no-break space keeps the lengths from standing alone on a line. */
    static String withLengths(String clue, Word answer) {
        return clue.isEmpty() ? lengths(answer) : clue + "\u00A0" + lengths(answer);
    }

    /** "(3,5)" for "ice cream", and "(1-3)" for "X-ray". */
    static String lengths(Word answer) {
        StringJoiner words = new StringJoiner(",", "(", ")");
        for (String word : answer.display().split(" ", -1)) {
            StringJoiner parts = new StringJoiner("-");
            for (String part : word.split("\\p{Pd}", -1)) {
                int length = Word.of(part).length();
                if (length > 0) {
                    parts.add(Integer.toString(length));
                }
            }
            if (parts.length() > 0) {
                words.add(parts.toString());
            }
        }
        return words.toString();
    }
}
