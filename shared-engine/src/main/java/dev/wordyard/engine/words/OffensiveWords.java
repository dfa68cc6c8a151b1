package dev.wordyard.engine.words;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Obscenities and slurs in every shipped language, which no game should choose and no leaderboard should show. */
public final class OffensiveWords {
    private static final List<Word> ALL = WordData.linesOfAllLanguages("offensive/words.txt").stream()
            .map(Word::of)
            .distinct()
            .toList();
    private static final Set<String> KEYS = ALL.stream().map(Word::key).collect(Collectors.toUnmodifiableSet());
    private static final List<String> PHRASES = ALL.stream()
            .map(word -> " " + String.join("", word.symbols()).replace('Ё', 'Е') + " ")
            .filter(phrase -> phrase.strip().contains(" "))
            .toList();
    private static final Pattern ROOTS =
            Pattern.compile(String.join("|", WordData.linesOfAllLanguages("offensive/roots.txt")));
    private static final Set<String> ALSO_NAMES = Set.copyOf(WordData.linesOfAllLanguages("offensive/also-names.txt"));
    private static final String MIDDLE_FINGER = "🖕";

    private OffensiveWords() {}

    /** The listed words and phrases of all languages. */
    public static List<Word> all() {
        return ALL;
    }

    /** Whether the word, taken whole, is listed or is built on an obscene root. */
    public static boolean includes(Word word) {
        // A phrase is searched for roots word by word, since its letters run together can spell one by chance.
        return KEYS.contains(word.key())
                || Stream.of(word.display().split(" ", -1))
                        .anyMatch(part -> ROOTS.matcher(Word.of(part).key()).find());
    }

    /**
     * Whether free text, such as a player's name, holds an offensive word, plainly or in a common disguise. Whole
     * words are compared, so Cassandra and Scunthorpe pass.
     */
    public static boolean appearIn(String text) {
        return text.contains(MIDDLE_FINGER)
                || Deobfuscator.readings(text).stream().anyMatch(OffensiveWords::appearAmong);
    }

    private static boolean appearAmong(List<String> words) {
        String sentence = " " + String.join(" ", words) + " ";
        return words.stream().anyMatch(OffensiveWords::isOffensiveInText)
                || PHRASES.stream().anyMatch(sentence::contains);
    }

    private static boolean isOffensiveInText(String word) {
        return (KEYS.contains(word) && !ALSO_NAMES.contains(word))
                || ROOTS.matcher(word).find();
    }
}
