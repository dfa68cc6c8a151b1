package dev.wordyard.engine.wrdler;

import static java.util.stream.Collectors.groupingBy;

import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.WordData;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The lists that boards are made from, in each language's {@code wrdler/} folder. Games store these names. */
public enum Wordlist {
    CLASSIC(Language.ENGLISH, "classic"),
    FOURTH_GRADE(Language.ENGLISH, "fourth_grade"),
    WORDLIST(Language.ENGLISH, "wordlist"),
    RUSSIAN_CLASSIC(Language.RUSSIAN, "classic"),
    SPANISH_CLASSIC(Language.SPANISH, "classic");

    // Read on first use: a move needs a list's language but never its words.
    private static final Map<Wordlist, Map<Integer, List<String>>> WORDS_BY_LENGTH = new ConcurrentHashMap<>();

    private final Language language;
    private final String code;

    Wordlist(Language language, String code) {
        this.language = language;
        this.code = code;
    }

    /** A language's lists. The first is the usual one. */
    public static List<Wordlist> in(Language language) {
        return Arrays.stream(values()).filter(each -> each.language == language).toList();
    }

    public Language language() {
        return language;
    }

    /** The list's name among those of its language. */
    public String code() {
        return code;
    }

    List<String> wordsOf(int length) {
        return WORDS_BY_LENGTH.computeIfAbsent(this, Wordlist::read).getOrDefault(length, List.of());
    }

    private Map<Integer, List<String>> read() {
        return WordData.lines(language, "wrdler/" + code + ".txt").stream().collect(groupingBy(String::length));
    }
}
