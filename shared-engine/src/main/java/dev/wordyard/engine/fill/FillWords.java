package dev.wordyard.engine.fill;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The words that may fill a grid, indexed by length, place and letter. A word goes by its place in the list. Immutable. */
public final class FillWords {
    /** A cell's possible letters are the bits of one {@code long}. */
    public static final int MOST_LETTERS = Long.SIZE;

    private final List<String> spellings;
    private final int[] alphabet;
    private final int[] families;
    private final WordTable[] tables;
    private final float[] ease;

    private FillWords(List<String> spellings, int[] families) {
        this.spellings = List.copyOf(spellings);
        this.families = families;
        this.alphabet = alphabetOf(spellings);
        if (alphabet.length > MOST_LETTERS) {
            throw new IllegalArgumentException("The words have more than " + MOST_LETTERS + " different letters");
        }
        List<List<Integer>> byLength = new ArrayList<>();
        for (int word = 0; word < spellings.size(); word++) {
            int length =
                    spellings.get(word).codePointCount(0, spellings.get(word).length());
            while (byLength.size() <= length) {
                byLength.add(new ArrayList<>());
            }
            byLength.get(length).add(word);
        }
        this.tables = new WordTable[byLength.size()];
        Arrays.setAll(tables, length -> new WordTable(length, byLength.get(length), this));
        this.ease = new float[spellings.size()];
        Stream.of(tables).forEach(table -> table.measureEase(ease));
    }

    /** Distinct words, with one code point for each cell. */
    public static FillWords of(List<String> spellings) {
        return new FillWords(spellings, IntStream.range(0, spellings.size()).toArray());
    }

    /**
     * Words in families, of each of which a grid holds one word at most.
     *
     * @param families for each word, the place of a word that stands for its family
     */
    public static FillWords of(List<String> spellings, int[] families) {
        return new FillWords(spellings, families.clone());
    }

    /** The different code points of some words, in order. */
    public static int[] alphabetOf(List<String> spellings) {
        BitSet seen = new BitSet();
        for (String spelling : spellings) {
            for (int at = 0; at < spelling.length(); at = spelling.offsetByCodePoints(at, 1)) {
                seen.set(spelling.codePointAt(at));
            }
        }
        return seen.stream().toArray();
    }

    public int size() {
        return spellings.size();
    }

    public String spelling(int word) {
        return spellings.get(word);
    }

    /** The words' code points, in order. */
    public int[] alphabet() {
        return alphabet.clone();
    }

    /** How common the word's letters are. The mean among words of its length is 1. */
    public float easeOf(int word) {
        return ease[word];
    }

    public int familyOf(int word) {
        return families[word];
    }

    /** The words that fit a pattern of code points, in which {@link FillGrid#OPEN} stands for any letter. */
    public int[] matching(int[] pattern) {
        WordTable table = table(pattern.length);
        long[] bits = new long[table.blocks];
        Arrays.setAll(bits, table::allIn);
        for (int place = 0; place < pattern.length; place++) {
            if (pattern[place] != FillGrid.OPEN) {
                int letter = letterOf(pattern[place]);
                for (int block = 0; block < bits.length; block++) {
                    bits[block] &= letter < 0 ? 0 : table.having[table.rowOf(place, block) + letter];
                }
            }
        }
        return BitSet.valueOf(bits).stream().map(index -> table.words[index]).toArray();
    }

    int letters() {
        return alphabet.length;
    }

    /** Negative for a code point that no word has. */
    int letterOf(int codePoint) {
        return Arrays.binarySearch(alphabet, codePoint);
    }

    int codePointOf(int letter) {
        return alphabet[letter];
    }

    WordTable table(int length) {
        return length < tables.length ? tables[length] : new WordTable(length, List.of(), this);
    }
}
