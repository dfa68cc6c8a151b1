package dev.wordyard.engine.wordsearch;

import dev.wordyard.engine.words.Letter;
import dev.wordyard.engine.words.Word;
import java.util.Arrays;

/**
 * Letters as a hurried eye sees them, as numbers: É looks like E.
 *
 * <p>A look is a hash. Should two letters ever share one, a harmless run of cells is taken for a word and changed.
 */
final class Looks {
    static final int BLANK = 0;

    private Looks() {}

    static int of(Letter letter) {
        String plain = letter.plain().key();
        int hash = 0;
        for (int unit = 0; unit < plain.length(); unit++) {
            hash = hash * 65_599 + plain.charAt(unit);
        }
        return hash == BLANK ? -1 : hash;
    }

    static int[] of(Word word) {
        int[] looks = new int[word.length()];
        Arrays.setAll(looks, place -> of(word.letters().get(place)));
        return looks;
    }

    static int[] reversed(int[] looks) {
        int[] reversed = new int[looks.length];
        Arrays.setAll(reversed, place -> looks[looks.length - 1 - place]);
        return reversed;
    }

    /** Whether the shorter word can be read inside the other, forwards or backwards. */
    static boolean nested(int[] one, int[] other) {
        int[] outer = one.length >= other.length ? one : other;
        int[] inner = one.length >= other.length ? other : one;
        for (int first = 0; first + inner.length <= outer.length; first++) {
            if (spelledAt(inner, outer, first, 1) || spelledAt(inner, outer, first + inner.length - 1, -1)) {
                return true;
            }
        }
        return false;
    }

    private static boolean spelledAt(int[] word, int[] cells, int start, int step) {
        for (int place = 0; place < word.length; place++) {
            if (cells[start + place * step] != word[place]) {
                return false;
            }
        }
        return true;
    }
}
