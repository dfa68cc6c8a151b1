package dev.wordyard.core.json;

import dev.wordyard.engine.words.Merged;
import dev.wordyard.engine.words.Word;
import java.util.List;

/** A word that is played as an earlier one, as the API names it. */
public record MergedView(String word, String into) implements JsonRecord {
    public static List<MergedView> in(List<Word> words) {
        return Merged.in(words).stream()
                .map(each -> new MergedView(each.word().display(), each.into().display()))
                .toList();
    }
}
