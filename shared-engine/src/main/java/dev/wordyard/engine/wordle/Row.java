package dev.wordyard.engine.wordle;

/**
 * A guess and the colours that it earned.
 *
 * @param guess spelled as a word bank spells it
 * @param result one {@link Feedback} character for each letter
 */
public record Row(String guess, String result) {
    public Row {
        if (guess.length() != result.length() || !Feedback.isWellFormed(result)) {
            throw new IllegalArgumentException("Not the colours of " + guess + ": " + result);
        }
    }

    /** The row that the guess earns against the answer. */
    public static Row of(String guess, String answer) {
        return new Row(guess, Feedback.of(guess, answer));
    }

    public int length() {
        return guess.length();
    }

    /** Whether the word, as the answer, would have produced exactly this row. */
    public boolean fits(String word) {
        return word.length() == length() && Feedback.of(guess, word).equals(result);
    }

    public boolean isWin() {
        return result.chars().allMatch(colour -> colour == Feedback.GREEN);
    }

    /** How many copies of the letter this row shows as green or yellow. */
    public int revealed(char letter) {
        int copies = 0;
        for (int place = 0; place < length(); place++) {
            if (guess.charAt(place) == letter && result.charAt(place) != Feedback.GREY) {
                copies++;
            }
        }
        return copies;
    }
}
