package dev.wordyard.engine.grid;

import dev.wordyard.engine.words.Word;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** Word lists for the generators' tests. */
public final class WordLists {
    private WordLists() {}

    public static List<Word> words(String betweenCommas) {
        return Stream.of(betweenCommas.split(",", -1)).map(Word::of).toList();
    }

    /** From few letters, so that repeats, palindromes, nested words and look-alikes are common. */
    public static Arbitrary<List<Word>> awkward() {
        return Arbitraries.of("ab", "aeést -", "абеёй", "etaoinshr", "as12")
                .flatMap(letters -> Arbitraries.strings()
                        .withChars(letters)
                        .ofMaxLength(9)
                        .map(Word::of)
                        .list()
                        .ofMaxSize(20));
    }
}
