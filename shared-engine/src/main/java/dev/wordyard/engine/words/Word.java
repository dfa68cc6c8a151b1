package dev.wordyard.engine.words;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A word or phrase, as it was given and as it stands in a grid.
 *
 * <p>"Ice-cream" displays as given and has the eight letters ICECREAM. Words are equal when their letters are, so it
 * equals "ice cream". A list's term may display more than its answer: "der Hund, -e" has the letters HUND.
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
    private final String answer;
    private final SpellingRules rules;
    private final List<String> symbols;
    private final List<Letter> letters;
    private final String key;

    private final Optional<String> picture;

    private Word(
            String display,
            String answer,
            SpellingRules rules,
            List<String> symbols,
            List<Letter> letters,
            Optional<String> picture) {
        this.picture = picture;
        this.display = display;
        this.answer = answer;
        this.rules = rules;
        this.symbols = List.copyOf(symbols);
        this.letters = List.copyOf(letters);
        StringBuilder keys = new StringBuilder();
        letters.forEach(letter -> keys.append(letter.key()));
        this.key = keys.toString();
    }

    /** Reads any text. One without letters or digits gives a word of length 0. */
    public static Word of(String text) {
        return of(text, SpellingRules.NONE);
    }

    /** Reads text by a list's rules. All of it is played. */
    public static Word of(String text, SpellingRules rules) {
        String display = tidy(text);
        return read(display, display, rules);
    }

    /** A term of which only the answer is played. {@link Answers} finds the usual one. */
    public static Word of(String term, String answer, SpellingRules rules) {
        return read(tidy(term), tidy(answer), rules);
    }

    private static Word read(String display, String answer, SpellingRules rules) {
        String upper = rules.capitals(answer);
        Matcher symbol = SYMBOL.matcher(nfc(STRESS.matcher(nfc(upper)).replaceAll("")));
        List<String> symbols = new ArrayList<>();
        List<Letter> letters = new ArrayList<>();
        while (symbol.find()) {
            symbols.add(symbol.group());
            if (symbol.start(1) >= 0) {
                letters.add(rules.letterOf(symbol.group()));
            }
        }
        return new Word(display, answer, rules, symbols, letters, Optional.empty());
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

    /** What is played, as it is written. Unless a list says otherwise, that is all of {@link #display}. */
    public String answer() {
        return answer;
    }

    /** The id of a picture that stands for it, which games show as its clue. The engine only carries it. */
    public Optional<String> picture() {
        return picture;
    }

    public Word withPicture(Optional<String> id) {
        return new Word(display, answer, rules, symbols, letters, id);
    }

    public SpellingRules rules() {
        return rules;
    }

    /** The letters and digits, one for each cell. */
    public List<Letter> letters() {
        return letters;
    }

    /** Everything that the written answer shows, in upper case: its letters, and the spaces and signs between them. */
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

    /** Whether a typed word counts as this one. */
    public boolean accepts(Word typed) {
        return match(typed) == Match.RIGHT;
    }

    /**
     * Judges a typed word by this one's rules. Case, spaces and hyphens make no difference. The term counts as well as
     * its answer, with or without its notes: "Hund", "der Hund" and "der Hund, -e", but not "die Hund".
     */
    public Match match(Word typed) {
        Word read = typed.readBy(rules);
        if (answer.equals(display)) {
            return matchLetters(read);
        }
        return Stream.of(this, of(Answers.of(display), rules), of(display, rules))
                .map(form -> form.matchLetters(read))
                .min(Comparator.naturalOrder())
                .orElseThrow();
    }

    /** This word as other rules read it. */
    public Word readBy(SpellingRules other) {
        return rules.equals(other) ? this : read(display, answer, other).withPicture(picture);
    }

    private Match matchLetters(Word typed) {
        if (everyLetter(typed, rules::accepts)) {
            return lacksTonos(typed) ? Match.ACCENT_ONLY : Match.RIGHT;
        }
        return everyLetter(typed, rules::shareBase) ? Match.ACCENT_ONLY : Match.WRONG;
    }

    /** Greek capitals have no tonos, so a strict list can ask for it only where both words are in lower case. */
    private boolean lacksTonos(Word typed) {
        return rules.strictAccents()
                && rules.row().casing() == Casing.NO_TONOS
                && Stream.of(answer, typed.answer).noneMatch(text -> text.equals(upperCase(text)))
                && !of(answer).equals(of(typed.answer));
    }

    private boolean everyLetter(Word typed, BiPredicate<Letter, Letter> test) {
        return typed.length() == length()
                && IntStream.range(0, length()).allMatch(i -> test.test(letters.get(i), typed.letters.get(i)));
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
