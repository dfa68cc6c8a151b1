package dev.wordyard.engine.recall;

import dev.wordyard.engine.words.Letter;
import dev.wordyard.engine.words.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;

/**
 * Where a typed word differs from the right one, by the fewest changes of a letter. Two letters that changed places
 * are one change.
 *
 * @param marks one for each typed letter, and one for each that was left out
 */
public record Difference(List<Mark> marks, int changes) {
    public enum Kind {
        RIGHT,
        WRONG,
        EXTRA,
        MISSING
    }

    /** The letter is the typed one, so a missing one is empty and gives nothing away. */
    public record Mark(String letter, Kind kind) {}

    public static Difference between(Word typed, Word right) {
        List<Letter> given = typed.readBy(right.rules()).letters();
        List<Letter> wanted = right.letters();
        BiPredicate<Integer, Integer> same =
                (i, j) -> i < given.size() && j < wanted.size() && right.rules().accepts(wanted.get(j), given.get(i));

        // From each pair of places, the changes that the rest of the two words need.
        int[][] rest = new int[given.size() + 1][wanted.size() + 1];
        for (int i = given.size(); i >= 0; i--) {
            for (int j = wanted.size(); j >= 0; j--) {
                if (i == given.size() || j == wanted.size()) {
                    rest[i][j] = given.size() - i + wanted.size() - j;
                } else if (same.test(i, j)) {
                    rest[i][j] = rest[i + 1][j + 1];
                } else {
                    int swapped = same.test(i + 1, j) && same.test(i, j + 1) ? rest[i + 2][j + 2] : rest[i + 1][j + 1];
                    rest[i][j] = 1
                            + Math.min(Math.min(swapped, rest[i + 1][j + 1]), Math.min(rest[i + 1][j], rest[i][j + 1]));
                }
            }
        }
        return new Difference(marksOf(given, wanted.size(), same, rest), rest[0][0]);
    }

    private static List<Mark> marksOf(
            List<Letter> given, int length, BiPredicate<Integer, Integer> same, int[][] rest) {
        List<Mark> marks = new ArrayList<>();
        int i = 0;
        int j = 0;
        while (i < given.size() || j < length) {
            int afterChange = rest[i][j] - 1;
            if (same.test(i, j)) {
                marks.add(new Mark(given.get(i++).glyph(), Kind.RIGHT));
                j++;
            } else if (same.test(i + 1, j) && same.test(i, j + 1) && rest[i + 2][j + 2] == afterChange) {
                marks.add(new Mark(given.get(i++).glyph(), Kind.WRONG));
                marks.add(new Mark(given.get(i++).glyph(), Kind.WRONG));
                j += 2;
            } else if (i < given.size() && j < length && rest[i + 1][j + 1] == afterChange) {
                marks.add(new Mark(given.get(i++).glyph(), Kind.WRONG));
                j++;
            } else if (i < given.size() && rest[i + 1][j] == afterChange) {
                marks.add(new Mark(given.get(i++).glyph(), Kind.EXTRA));
            } else {
                marks.add(new Mark("", Kind.MISSING));
                j++;
            }
        }
        return List.copyOf(marks);
    }
}
