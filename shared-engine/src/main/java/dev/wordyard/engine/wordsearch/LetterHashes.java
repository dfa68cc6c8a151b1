package dev.wordyard.engine.wordsearch;

import dev.wordyard.engine.words.Letter;
import dev.wordyard.engine.words.Word;
import java.util.Arrays;

/**
 * Hashes of letters with their accents folded, so that É matches E.
 *
 * <p>A collision only makes the filler change a harmless run of cells.
 */
final class LetterHashes {
    static final int BLANK = 0;

    private LetterHashes() {}

    static int of(Letter letter) {
        String plain = letter.plain().key();
        int hash = 0;
        for (int unit = 0; unit < plain.length(); unit++) {
            hash = hash * 65_599 + plain.charAt(unit);
        }
        return hash == BLANK ? -1 : hash;
    }

    static int[] of(Word word) {
        int[] hashes = new int[word.length()];
        Arrays.setAll(hashes, place -> of(word.letters().get(place)));
        return hashes;
    }

    static int[] reversed(int[] hashes) {
        int[] reversed = new int[hashes.length];
        Arrays.setAll(reversed, place -> hashes[hashes.length - 1 - place]);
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
