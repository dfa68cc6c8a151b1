package dev.wordyard.engine.words;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A word that has the letters of an earlier one, and so is played as that one: Masse after Maße. */
public record Merged(Word word, Word into) {
    /** Every word of a list that repeats an earlier one, in order. */
    public static List<Merged> in(List<Word> words) {
        Map<String, Word> first = new HashMap<>();
        List<Merged> merged = new ArrayList<>();
        for (Word word : words) {
            Word earlier = first.putIfAbsent(word.length() == 0 ? word.display() : word.key(), word);
            if (earlier != null) {
                merged.add(new Merged(word, earlier));
            }
        }
        return List.copyOf(merged);
    }
}
