package dev.wordyard.engine.words;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A word or phrase, as it was given and as it stands in a grid.
 *
 * <p>"Ice-cream" displays as given and has the eight letters ICECREAM. Words are equal when their letters are, so it
 * equals "ice cream".
 */
public final class Word {
    private static final Pattern INVISIBLE = Pattern.compile("[\\u00AD\\u200B\\u200E\\u200F\\u2060\\uFEFF]");
    private static final Pattern BLANKS = Pattern.compile("[\\p{Z}\\p{Cc}]+");
    // Normalizing sorts each run of marks, in time that grows with the square of its length.
    private static final Pattern PILED_MARKS = Pattern.compile("([\\p{M}\\u200C\\u200D]{30})[\\p{M}\\u200C\\u200D]++");
    // Dictionaries mark Russian stress with an accent that is no part of the spelling.
    private static final Pattern STRESS = Pattern.compile("(?<=\\p{IsCyrillic})[\\u0300\\u0301]");
    // Not \X, whose clusters change between Java versions: a seed must give one puzzle everywhere.
    static final Pattern SYMBOL =
            Pattern.compile("([\\p{L}\\p{N}&&[^\\u02B9-\\u02BD]])[\\p{M}\\u200C\\u200D]*|.", Pattern.DOTALL);

    private final String display;
    private final List<String> symbols;
    private final List<Letter> letters;
    private final String key;

    private Word(String display, List<String> symbols, List<Letter> letters) {
        this.display = display;
        this.symbols = List.copyOf(symbols);
        this.letters = List.copyOf(letters);
        this.key = text().replace('Ё', 'Е');
    }

    /** Reads any text. One without letters or digits gives a word of length 0. */
    public static Word of(String text) {
        String display = tidy(text);
        String upper = upperCase(display);
        Matcher symbol = SYMBOL.matcher(nfc(STRESS.matcher(nfc(upper)).replaceAll("")));
        List<String> symbols = new ArrayList<>();
        List<Letter> letters = new ArrayList<>();
        while (symbol.find()) {
            symbols.add(symbol.group());
            if (symbol.start(1) >= 0) {
                letters.add(new Letter(symbol.group()));
            }
        }
        return new Word(display, symbols, letters);
    }

    /** A character at a time, because the JDK copies the whole text for each letter that grows, as ß does. */
    static String upperCase(String text) {
        StringBuilder upper = new StringBuilder();
        text.replace('ẞ', 'ß')
                .codePoints()
                .forEach(point -> upper.append(Character.toString(point).toUpperCase(Locale.ROOT)));
        return upper.toString();
    }

    /** Text in NFC on one line, with single spaces and no invisible characters. */
    public static String tidy(String text) {
        String visible = INVISIBLE.matcher(text).replaceAll("");
        return nfc(BLANKS.matcher(visible).replaceAll(" ").strip());
    }

    /** Text in NFC, with at most 30 marks to a letter. */
    public static String nfc(String text) {
        return Normalizer.normalize(PILED_MARKS.matcher(text).replaceAll("$1"), Normalizer.Form.NFC);
    }

    /** Lower case for comparing, in linear time: String.toLowerCase rereads a whole word at every Σ. */
    public static String lowerCase(String text) {
        int[] lower = text.codePoints().map(Character::toLowerCase).toArray();
        return new String(lower, 0, lower.length);
    }

    /** The word as it was given, tidied. */
    public String display() {
        return display;
    }

    /** The letters and digits, one for each cell. */
    public List<Letter> letters() {
        return letters;
    }

    /** Everything that a written word shows, in upper case: its letters, and the spaces and signs between them. */
    public List<String> symbols() {
        return symbols;
    }

    public int length() {
        return letters.size();
    }

    /** The letters as they stand in a grid. */
    public String text() {
        StringBuilder text = new StringBuilder();
        letters.forEach(letter -> text.append(letter.glyph()));
        return text.toString();
    }

    /** The form in which words are compared. */
    public String key() {
        return key;
    }

    /** Whether a typed word counts as this one: accents, case, spaces and hyphens may be left out. */
    public boolean accepts(Word typed) {
        if (typed.length() != length()) {
            return false;
        }
        for (int i = 0; i < length(); i++) {
            if (!letters.get(i).accepts(typed.letters.get(i))) {
                return false;
            }
        }
        return true;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Word word && key.equals(word.key);
    }

    @Override
    public int hashCode() {
        return key.hashCode();
    }

    @Override
    public String toString() {
        return display;
    }
}
