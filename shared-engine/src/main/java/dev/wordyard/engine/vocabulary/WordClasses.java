package dev.wordyard.engine.vocabulary;

import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.WordData;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The named sets of words in a language's {@code words.txt}. */
final class WordClasses {
    private final Map<String, Set<String>> classes = new HashMap<>();

    WordClasses(Language language) {
        for (String line : WordData.lines(language, "terms/words.txt")) {
            List<String> words = List.of(line.split(" ", -1));
            classes.computeIfAbsent(words.get(0), name -> new HashSet<>()).addAll(words.subList(1, words.size()));
        }
    }

    Set<String> named(String name) {
        Set<String> words = classes.get(name);
        if (words == null) {
            throw new IllegalArgumentException("No class of words is named " + name);
        }
        return words;
    }
}
