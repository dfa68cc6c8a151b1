package dev.wordyard.engine.grid;

import dev.wordyard.engine.words.Letter;
import dev.wordyard.engine.words.Word;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers the letters of a word list, so that a search compares integers. */
public final class Glyphs {
    private Glyphs() {}

    /**
     * Each word as numbers from 1 up. Two letters have one number only when they are shown alike: Ё and Е differ here,
     * because a cell that two words share must spell both correctly.
     */
    public static int[][] number(List<Word> words) {
        Map<String, Integer> numbers = new HashMap<>();
        int[][] spellings = new int[words.size()][];
        for (int word = 0; word < spellings.length; word++) {
            List<Letter> letters = words.get(word).letters();
            spellings[word] = new int[letters.size()];
            for (int place = 0; place < letters.size(); place++) {
                spellings[word][place] =
                        numbers.computeIfAbsent(letters.get(place).glyph(), unseen -> numbers.size() + 1);
            }
        }
        return spellings;
    }
}
