package dev.wordyard.engine.grid;

import dev.wordyard.engine.grid.Unplaced.Reason;
import dev.wordyard.engine.words.Word;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A word list without its repeats, sorted into what a square of some size could hold and what it could not. */
public final class Shortlist {
    /** The side of the largest grid that a generator chooses by itself. */
    public static final int LARGEST_SIZE = 50;

    private static final int FEWEST_LETTERS = 2;

    private final List<Word> distinct;
    private final List<Word> usable;
    private final int size;

    private Shortlist(List<Word> distinct, int size) {
        this.distinct = distinct;
        this.usable = distinct.stream()
                .filter(word -> word.length() >= FEWEST_LETTERS && word.length() <= size)
                .toList();
        this.size = size;
    }

    public static Shortlist of(List<Word> words, int size) {
        Set<String> seen = new HashSet<>();
        List<Word> distinct = new ArrayList<>();
        for (Word word : words) {
            // Words without letters all equal each other, yet each must be named.
            if (seen.add(word.length() == 0 ? word.display() : word.key())) {
                distinct.add(word);
            }
        }
        return new Shortlist(distinct, size);
    }

    /** The words of a length that fits, in the order given. */
    public List<Word> usable() {
        return usable;
    }

    /** The side of the smallest square that holds the longest word and gives each letter so many cells. */
    public int sizeGiving(double cellsPerLetter) {
        int letters = usable.stream().mapToInt(Word::length).sum();
        int longest = usable.stream().mapToInt(Word::length).max().orElse(FEWEST_LETTERS);
        return Math.min(size, Math.max(longest, (int) Math.ceil(Math.sqrt(cellsPerLetter * letters))));
    }

    /** Every word but the placed ones, with its reason. */
    public List<Unplaced> leftOutOf(Collection<Word> placed) {
        Set<Word> present = new HashSet<>(placed);
        return distinct.stream()
                .filter(word -> !present.contains(word))
                .map(word -> new Unplaced(word, reasonFor(word)))
                .toList();
    }

    private Reason reasonFor(Word word) {
        if (word.length() < FEWEST_LETTERS) {
            return Reason.TOO_SHORT;
        }
        return word.length() > size ? Reason.TOO_LONG : Reason.NO_ROOM;
    }
}
