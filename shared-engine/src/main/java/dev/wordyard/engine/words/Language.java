package dev.wordyard.engine.words;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** A language that games are played in. */
public enum Language {
    ENGLISH("en", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
    RUSSIAN("ru", "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ");

    private final String code;
    private final String alphabet;

    Language(String code, String alphabet) {
        this.code = code;
        this.alphabet = alphabet;
    }

    public static Optional<Language> ofCode(String code) {
        return Arrays.stream(values()).filter(each -> each.code.equals(code)).findFirst();
    }

    /** Russian for a text with more Cyrillic letters than others, else English. */
    public static Language guess(CharSequence text) {
        int lead = text.codePoints()
                .filter(Character::isLetter)
                .map(point -> Character.UnicodeScript.of(point) == Character.UnicodeScript.CYRILLIC ? 1 : -1)
                .sum();
        return lead > 0 ? RUSSIAN : ENGLISH;
    }

    /** The two-letter ISO 639 code. */
    public String code() {
        return code;
    }

    /** The letters of this language's keyboard, in order. Ё is played as Е. */
    public List<Letter> alphabet() {
        return alphabet.chars()
                .mapToObj(each -> new Letter(Character.toString(each)))
                .toList();
    }

    /** The key that types the text, accent or no accent. Nothing when it is not one letter of this language. */
    public Optional<Letter> keyFor(String text) {
        return Letter.parse(text).map(Letter::plain).filter(this::has);
    }

    /** Whether this language's keyboard has the letter. */
    public boolean has(Letter letter) {
        return letter.key().length() == 1 && alphabet.contains(letter.key());
    }
}
