package dev.wordyard.engine.words;

import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * How a list's words are put in capitals and compared. A letter of the language's alphabet never counts as another.
 * Any other accent may be left out, unless the list is strict.
 */
public record SpellingRules(Optional<ListLanguage> language, boolean strictAccents) {
    /** For a list without a language: every accent may be left out, and Ё is Е. */
    public static final SpellingRules NONE = new SpellingRules(Optional.empty(), false);

    // Hebrew and Arabic vowel signs and the stretching stroke are reading aids, which no grid shows.
    private static final Pattern POINTS = Pattern.compile("[\\u0591-\\u05C7&&\\p{M}]|[\\u0640\\u064B-\\u0652\\u0670]");
    private static final Pattern HAMZA = Pattern.compile("[\\u0653-\\u0655]");

    public static SpellingRules of(String tag) {
        return new SpellingRules(Optional.of(ListLanguage.of(tag)), false);
    }

    /** The rules of a list's words, which all have the same. */
    public static SpellingRules of(List<Word> words) {
        return words.isEmpty() ? NONE : words.get(0).rules();
    }

    public SpellingRules strict() {
        return new SpellingRules(language, true);
    }

    /** Whether column 0 of a grid is drawn on the right. */
    public boolean rightToLeft() {
        return row().rightToLeft();
    }

    /**
     * A keyboard's letters: the alphabet in order and, for a strict list, the accented letters after it. Empty without
     * a language, and for a script such as Chinese.
     */
    public List<Letter> keys() {
        return keyGlyphs()
                .chars()
                .mapToObj(Character::toString)
                .map(this::letterOf)
                .toList();
    }

    public boolean hasKeys() {
        return !row().keys().isEmpty();
    }

    /** The one of {@link #keys} that types a letter. */
    public Optional<Letter> keyFor(Letter letter) {
        return Optional.of(isAmong(keyGlyphs(), letter) ? letterOf(letter.key()) : withoutAccent(letter))
                .filter(key -> isAmong(keyGlyphs(), key));
    }

    /** The letter that the text holds, or nothing when it holds anything but exactly one. */
    public Optional<Letter> letter(String text) {
        Word word = Word.of(text, this);
        return word.length() == 1 && word.symbols().size() == 1
                ? Optional.of(word.letters().get(0))
                : Optional.empty();
    }

    /** A letter that was parsed without these rules, as they read it: a typed i is İ in Turkish. */
    public Letter reread(Letter typed) {
        return language.isEmpty() ? typed : letter(typed.source()).orElse(typed);
    }

    /** Whether a typed letter counts as the right one. */
    public boolean accepts(Letter right, Letter typed) {
        return right.equals(typed) || (!strictAccents && withoutAccent(right).equals(typed));
    }

    /** Whether two letters differ in their marks at most, even where that makes them two letters of the alphabet. */
    boolean shareBase(Letter one, Letter other) {
        return base(one).equals(base(other));
    }

    /** The nearest letter of the alphabet: Vietnamese Ấ gives Â, and Spanish Ñ stays. */
    private Letter withoutAccent(Letter letter) {
        if (language.isEmpty()) {
            return letter.plain();
        }
        if (isAmong(row().keys(), letter)) {
            return letter;
        }
        String parts = Normalizer.normalize(letter.key(), Normalizer.Form.NFD);
        for (int mark = 1; mark < parts.length(); mark++) {
            Letter nearer = letterOf(Word.nfc(parts.substring(0, 1) + parts.charAt(mark)));
            if (isAmong(row().keys(), nearer)) {
                return nearer;
            }
        }
        // By way of lower case, since Turkish Î is an accented İ.
        return letterOf(Word.nfc(capitals(Word.lowerCase(base(letter)))));
    }

    private static String base(Letter letter) {
        String parts = Normalizer.normalize(letter.plain().key(), Normalizer.Form.NFD);
        return Word.nfc(HAMZA.matcher(parts).replaceAll(""));
    }

    String capitals(String text) {
        if (language.isEmpty()) {
            return Word.upperCase(text);
        }
        String capitals = row().casing().capitals(POINTS.matcher(text).replaceAll(""));
        for (Map.Entry<String, String> ligature : row().ligatures().entrySet()) {
            capitals = capitals.replace(ligature.getKey(), ligature.getValue());
        }
        return capitals;
    }

    Letter letterOf(String glyph) {
        return new Letter(glyph, row().secondShapes().getOrDefault(glyph, glyph), glyph);
    }

    private String keyGlyphs() {
        return strictAccents ? row().keys() + row().accented() : row().keys();
    }

    private static boolean isAmong(String glyphs, Letter letter) {
        return letter.key().length() == 1 && glyphs.contains(letter.key());
    }

    LanguageRow row() {
        return language.isPresent() ? language.get().row() : LanguageRow.UNKNOWN;
    }
}
