package dev.wordyard.engine.words;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * The words of one language and length: every allowed guess, the likely answers among those, and the familiar words
 * among the answers.
 *
 * <p>Words are plain strings in the bank's {@link #spelling}, since a solver compares millions of them.
 */
public final class WordBank {
    public static final int SHORTEST = 4;
    public static final int LONGEST = 7;

    private final Language language;
    private final int length;
    private final List<String> answers;
    private final List<String> guesses;
    private final List<String> familiar;

    private WordBank(Language language, int length, List<String> answers, List<String> guesses, List<String> familiar) {
        this.language = language;
        this.length = length;
        this.answers = answers;
        this.guesses = guesses;
        this.familiar = familiar;
    }

    /**
     * Reads the lines of {@code answers.txt} and {@code guesses.txt}, one word to a line. Case, order, repeats, blank
     * lines, {@code #} comments, carriage returns and a byte-order mark make no difference.
     *
     * @throws IllegalArgumentException naming the first line that is not such a word, or when there is no answer
     */
    public static WordBank of(Language language, int length, List<String> answerLines, List<String> guessLines) {
        return of(language, length, answerLines, guessLines, List.of());
    }

    /** As {@link #of(Language, int, List, List)}, with the lines of {@code familiar.txt}. */
    public static WordBank of(
            Language language,
            int length,
            List<String> answerLines,
            List<String> guessLines,
            List<String> familiarLines) {
        SortedSet<String> familiar = read(language, length, "familiar.txt", familiarLines);
        SortedSet<String> answers = read(language, length, "answers.txt", answerLines);
        answers.addAll(familiar);
        if (answers.isEmpty()) {
            throw new IllegalArgumentException(name(language, length) + "/answers.txt holds no word");
        }
        SortedSet<String> guesses = read(language, length, "guesses.txt", guessLines);
        guesses.addAll(answers);
        return new WordBank(language, length, List.copyOf(answers), List.copyOf(guesses), List.copyOf(familiar));
    }

    private static SortedSet<String> read(Language language, int length, String file, List<String> lines) {
        String alphabet = alphabet(language);
        SortedSet<String> words = new TreeSet<>();
        int number = 0;
        for (String line : lines) {
            number++;
            // Nearly every line is clean already, and a cold start should not pay for normalising it.
            String word = isWord(line, alphabet, length) ? line : spelling(line, language);
            if (isWord(word, alphabet, length)) {
                words.add(word);
            } else if (!word.isEmpty() && !word.startsWith("#")) {
                throw new IllegalArgumentException(String.format(
                        Locale.ROOT,
                        "%s/%s, line %d: \"%s\" is not %d letters from %s to %s",
                        name(language, length),
                        file,
                        number,
                        Word.tidy(line),
                        length,
                        alphabet.charAt(0),
                        alphabet.charAt(alphabet.length() - 1)));
            }
        }
        return words;
    }

    private static boolean isWord(String text, String alphabet, int length) {
        boolean fits = text.length() == length;
        for (int place = 0; fits && place < length; place++) {
            fits = alphabet.indexOf(text.charAt(place)) >= 0;
        }
        return fits;
    }

    /** Typed text as banks spell it: trimmed, in lower case and NFC, without stress marks, and with е for ё. */
    public static String spelling(String typed) {
        return Word.lowerCase(String.join("", Word.of(typed).symbols())).replace('ё', 'е');
    }

    /** As {@link #spelling(String)}, and without the accents that make no letter of the language: á is a, but ñ stays. */
    public static String spelling(String typed, Language language) {
        return spelling(Word.of(typed).symbols().stream()
                .map(symbol -> language.keyFor(symbol).map(Letter::key).orElse(symbol))
                .collect(Collectors.joining()));
    }

    /** A language's letters as banks spell them, in order. */
    public static String alphabet(Language language) {
        return spelling(language.alphabet().stream().map(Letter::key).collect(Collectors.joining()));
    }

    /** A bank's name, such as {@code en-5}, which is also the folder of an operator's own bank. */
    public static String name(Language language, int length) {
        return language.code() + "-" + length;
    }

    public String name() {
        return name(language, length);
    }

    public Language language() {
        return language;
    }

    public int length() {
        return length;
    }

    /** The likely answers, sorted. Never empty. */
    public List<String> answers() {
        return answers;
    }

    /** Every allowed guess, the answers included, sorted. */
    public List<String> guesses() {
        return guesses;
    }

    /** The answers that a game picks from, sorted: all of them, unless the bank names some as familiar. */
    public List<String> familiar() {
        return familiar.isEmpty() ? answers : familiar;
    }

    /** Whether a word, in the bank's spelling, may be guessed. */
    public boolean allows(String word) {
        return Collections.binarySearch(guesses, word) >= 0;
    }
}
