package dev.wordyard.engine.wordle;

import java.util.List;
import java.util.Optional;

/**
 * The rule of hard mode: greens stay in place, and every revealed letter is used again, as many times as one row
 * revealed it. A grey letter may be repeated, and a yellow one may stay where it was.
 */
public final class HardMode {
    /** What a guess failed to do. */
    sealed interface Breach {
        /** What the rule asks for, as a sentence. */
        String demand();
    }

    /** The letter was green at this place, counted from 0. */
    record MovedGreen(char letter, int place) implements Breach {
        @Override
        public String demand() {
            return "In hard mode, letter " + (place + 1) + " must be " + Character.toUpperCase(letter) + ".";
        }
    }

    /** The guess needs this many copies of the letter. */
    record MissingLetter(char letter, int copies) implements Breach {
        @Override
        public String demand() {
            String times = copies > 1 ? " " + copies + " times" : "";
            return "In hard mode, the guess must contain " + Character.toUpperCase(letter) + times + ".";
        }
    }

    private HardMode() {}

    public static boolean allows(List<Row> rows, String guess) {
        return breach(rows, guess).isEmpty();
    }

    /** The first thing wrong with a guess of the rows' length, greens first. */
    static Optional<Breach> breach(List<Row> rows, String guess) {
        return movedGreen(rows, guess).or(() -> missingLetter(rows, guess));
    }

    private static Optional<Breach> movedGreen(List<Row> rows, String guess) {
        for (Row row : rows) {
            for (int place = 0; place < row.length(); place++) {
                char letter = row.guess().charAt(place);
                if (row.result().charAt(place) == Feedback.GREEN && guess.charAt(place) != letter) {
                    return Optional.of(new MovedGreen(letter, place));
                }
            }
        }
        return Optional.empty();
    }

    private static Optional<Breach> missingLetter(List<Row> rows, String guess) {
        for (Row row : rows) {
            for (int place = 0; place < row.length(); place++) {
                char letter = row.guess().charAt(place);
                int needed = row.revealed(letter);
                if (needed > copies(guess, letter)) {
                    return Optional.of(new MissingLetter(letter, needed));
                }
            }
        }
        return Optional.empty();
    }

    private static int copies(String word, char letter) {
        int copies = 0;
        for (int place = word.indexOf(letter); place >= 0; place = word.indexOf(letter, place + 1)) {
            copies++;
        }
        return copies;
    }
}
