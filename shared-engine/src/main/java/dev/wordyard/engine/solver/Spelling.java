package dev.wordyard.engine.solver;

import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.WordBank;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * A word as its <em>groups</em>: each distinct letter with the set of places where it stands. "Geese" is g at {0}, e at
 * {1, 2, 4} and s at {3}.
 *
 * <p>The colours of one group do not depend on any other letter, so the search never compares whole words: it works
 * out what each of a few hundred groups reveals, and combines the results.
 */
final class Spelling {
    static final int MOST_PLACES = 7;
    static final int LETTERS = 32;
    static final int PLACE_SETS = 1 << MOST_PLACES;
    /** One more than the highest number that a group can have. */
    static final int GROUPS = LETTERS * PLACE_SETS;

    private static final byte[] NUMBER_OF_LETTER = numberLetters();

    final String word;
    final int[] groups;

    private Spelling(String word, int[] groups) {
        this.word = word;
        this.groups = groups;
    }

    static Spelling of(String word) {
        int[] groups = new int[word.length()];
        int count = 0;
        for (int place = 0; place < word.length(); place++) {
            int letter = letterOf(word.charAt(place));
            int index = 0;
            while (index < count && letter(groups[index]) != letter) {
                index++;
            }
            groups[index] |= group(letter, 1 << place);
            count = Math.max(count, index + 1);
        }
        return new Spelling(word, Arrays.copyOf(groups, count));
    }

    static List<Spelling> ofAll(List<String> words) {
        return words.stream().map(Spelling::of).toList();
    }

    /** A number below {@link #LETTERS} that tells the letters of any one language apart. */
    static int letterOf(char character) {
        return character < NUMBER_OF_LETTER.length ? NUMBER_OF_LETTER[character] : character % LETTERS;
    }

    /** The remainder serves for a run of characters. A letter outside the run, such as ñ, takes the next free number. */
    private static byte[] numberLetters() {
        byte[] numbers = {};
        for (Language language : Language.values()) {
            char[] letters = WordBank.alphabet(language).toCharArray();
            Arrays.sort(letters);
            numbers = Arrays.copyOf(numbers, Math.max(numbers.length, letters[letters.length - 1] + 1));
            BitSet taken = new BitSet();
            for (char letter : letters) {
                int number = taken.nextClearBit(letter % LETTERS);
                number = number < LETTERS ? number : taken.nextClearBit(0);
                taken.set(number);
                numbers[letter] = (byte) number;
            }
        }
        return numbers;
    }

    static int group(int letter, int places) {
        return letter << MOST_PLACES | places;
    }

    static int letter(int group) {
        return group >> MOST_PLACES;
    }

    /** The places of a group, one bit for each. */
    static int places(int group) {
        return group & (PLACE_SETS - 1);
    }
}
