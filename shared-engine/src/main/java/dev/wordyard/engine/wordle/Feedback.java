package dev.wordyard.engine.wordle;

/**
 * The colours that a guess earns, one character to a letter: {@code g} for green, {@code y} for yellow and {@code x}
 * for grey.
 */
public final class Feedback {
    public static final char GREEN = 'g';
    public static final char YELLOW = 'y';
    public static final char GREY = 'x';

    private Feedback() {}

    /**
     * Colours a guess against an answer of the same length. Each letter of the answer is used once: by its green if it
     * has one, else by the leftmost guessed letter that is still grey.
     */
    public static String of(String guess, String answer) {
        int length = guess.length();
        if (answer.length() != length) {
            throw new IllegalArgumentException("A guess must be as long as its answer: " + guess);
        }
        char[] colours = new char[length];
        boolean[] used = new boolean[length];
        for (int place = 0; place < length; place++) {
            used[place] = guess.charAt(place) == answer.charAt(place);
            colours[place] = used[place] ? GREEN : GREY;
        }
        for (int place = 0; place < length; place++) {
            for (int other = 0; other < length && colours[place] == GREY; other++) {
                if (!used[other] && answer.charAt(other) == guess.charAt(place)) {
                    used[other] = true;
                    colours[place] = YELLOW;
                }
            }
        }
        return new String(colours);
    }

    /** Whether the text holds nothing but the three colours. */
    public static boolean isWellFormed(String result) {
        return result.chars().allMatch(colour -> colour == GREEN || colour == YELLOW || colour == GREY);
    }
}
