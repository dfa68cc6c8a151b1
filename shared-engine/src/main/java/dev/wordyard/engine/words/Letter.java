package dev.wordyard.engine.words;

import java.text.Normalizer;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What one cell of a grid holds: a letter or digit with its marks, in upper case.
 *
 * <p>Letters are equal when their keys are, so Ё equals Е, while É and E differ.
 */
public final class Letter {
    /** The most letters in one rebus square. */
    public static final int MOST_IN_SQUARE = 12;

    private static final Pattern SYMBOL = Pattern.compile("[\\p{S}\\p{P}&&[^.\\uFFFD]]");
    private static final Pattern ACCENTS = Pattern.compile("[\\u0300-\\u036F]");
    // Unicode gives letters with a stroke no decomposition.
    private static final String STROKED = "ØŁĐĦ";
    private static final String UNSTROKED = "OLDH";

    private final String glyph;
    private final String key;
    private final String source;

    Letter(String glyph) {
        this(glyph, glyph.equals("Ё") ? "Е" : glyph, glyph);
    }

    Letter(String glyph, String key, String source) {
        this.glyph = glyph;
        this.key = key;
        this.source = source;
    }

    /** The letter that the text holds, or nothing when it holds anything but exactly one. */
    public static Optional<Letter> parse(String text) {
        return SpellingRules.NONE.letter(text).map(letter -> new Letter(letter.glyph, letter.key, text));
    }

    /** As {@link #parse}, for text known to be one letter. */
    public static Letter of(String text) {
        return parse(text).orElseThrow(() -> new IllegalArgumentException("Not one letter: " + text));
    }

    /** What a crossword's square holds: one letter, or as a rebus several or a symbol. Nothing for any other text. */
    public static Optional<Letter> inSquare(String text) {
        return parse(text)
                .or(() -> Optional.of(Word.of(text))
                        .filter(word -> word.length() > 0 && word.length() <= MOST_IN_SQUARE)
                        .map(word -> new Letter(word.text(), word.key(), word.text())))
                .or(() -> Optional.of(text).filter(SYMBOL.asMatchPredicate()).map(Letter::new));
    }

    public boolean isRebus() {
        return !first().equals(this);
    }

    /** Whether this is a square's symbol, such as $, which a player may have no way to type. */
    public boolean isSymbol() {
        return !Character.isLetterOrDigit(glyph.codePointAt(0))
                && SYMBOL.matcher(glyph).matches();
    }

    /** This letter, or the first of a rebus square's. X stands for a symbol. */
    public Letter first() {
        if (isSymbol()) {
            return new Letter("X");
        }
        return glyph.length() == 1 ? this : Word.of(glyph).letters().get(0);
    }

    /** The letter as it is shown. */
    public String glyph() {
        return glyph;
    }

    /** The form in which letters are compared. */
    public String key() {
        return key;
    }

    /** The text that it was parsed from, in its own case. */
    String source() {
        return source;
    }

    /** This letter without its accent, as a plain keyboard types it. Й is a letter of its own and stays. */
    public Letter plain() {
        if (isPlain()) {
            return key.equals(glyph) ? this : new Letter(key);
        }
        String bare =
                ACCENTS.matcher(Normalizer.normalize(key, Normalizer.Form.NFD)).replaceAll("");
        int stroked = bare.length() == 1 ? STROKED.indexOf(bare) : -1;
        return new Letter(
                stroked < 0
                        ? Normalizer.normalize(bare, Normalizer.Form.NFC)
                        : UNSTROKED.substring(stroked, stroked + 1));
    }

    /** A quick test that the key has no accent to lose. It knows only the basic Latin and Cyrillic letters. */
    boolean isPlain() {
        return key.length() == 1 && (key.charAt(0) < 'À' || (key.charAt(0) >= 'А' && key.charAt(0) <= 'Я'));
    }

    /** Whether a typed letter counts as this one in a list without a language: E counts for É, but É does not count for E. */
    public boolean accepts(Letter typed) {
        return equals(typed) || plain().equals(typed);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Letter letter && key.equals(letter.key);
    }

    @Override
    public int hashCode() {
        return key.hashCode();
    }

    @Override
    public String toString() {
        return glyph;
    }
}
