package dev.wordyard.engine.solver;

import java.util.List;
import java.util.stream.IntStream;

/** The words that could be the answer. The search knows each by its index here. */
final class Candidates {
    private final List<Spelling> spellings;
    private final byte[][] placesByLetter;
    private final int[] letters;

    Candidates(List<String> words) {
        spellings = Spelling.ofAll(words);
        placesByLetter = new byte[Spelling.LETTERS][words.size()];
        letters = new int[words.size()];
        for (int word = 0; word < words.size(); word++) {
            for (int group : spelling(word).groups) {
                placesByLetter[Spelling.letter(group)][word] = (byte) Spelling.places(group);
                letters[word] |= 1 << Spelling.letter(group);
            }
        }
    }

    int count() {
        return spellings.size();
    }

    int[] all() {
        return IntStream.range(0, count()).toArray();
    }

    int wordLength() {
        return spelling(0).word.length();
    }

    Spelling spelling(int word) {
        return spellings.get(word);
    }

    /** The letters of the word, one bit for each. */
    int letters(int word) {
        return letters[word];
    }

    /** Where the letter stands in the word, one bit for each place. */
    int places(int letter, int word) {
        return placesByLetter[letter][word];
    }

    /** The {@linkplain Patterns pattern} that one group of a guess earns if the word is the answer. */
    int pattern(int group, int word) {
        return Patterns.ofGroup(Spelling.places(group), places(Spelling.letter(group), word));
    }

    int pattern(Spelling guess, int word) {
        int pattern = 0;
        for (int group : guess.groups) {
            pattern += pattern(group, word);
        }
        return pattern;
    }
}
