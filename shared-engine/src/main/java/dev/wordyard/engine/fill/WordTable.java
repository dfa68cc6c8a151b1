package dev.wordyard.engine.fill;

import java.util.Arrays;
import java.util.List;

/** The words of one length, in blocks of 64, so that a set of them is a bit set. Here a word goes by its index. */
final class WordTable {
    final int length;
    final int blocks;
    /** Each index's word in the whole list. */
    final int[] words;
    /** By place and index. */
    final byte[][] letters;
    /** At {@link #rowOf} plus a letter, the block's words that have that letter in that place. */
    final long[] having;

    private final int alphabet;

    WordTable(int length, List<Integer> members, FillWords list) {
        this.length = length;
        this.alphabet = list.letters();
        this.blocks = (members.size() + Long.SIZE - 1) / Long.SIZE;
        this.words = members.stream().mapToInt(Integer::intValue).toArray();
        this.letters = new byte[length][words.length];
        this.having = new long[length * blocks * alphabet];
        for (int index = 0; index < words.length; index++) {
            String spelling = list.spelling(words[index]);
            for (int place = 0, at = 0; place < length; place++, at = spelling.offsetByCodePoints(at, 1)) {
                int letter = list.letterOf(spelling.codePointAt(at));
                letters[place][index] = (byte) letter;
                having[rowOf(place, index / Long.SIZE) + letter] |= 1L << index;
            }
        }
    }

    /** Writes {@link FillWords#easeOf} for these words. */
    void measureEase(float[] ease) {
        int[] counts = new int[alphabet];
        for (byte[] place : letters) {
            for (byte letter : place) {
                counts[letter]++;
            }
        }
        double[] products = new double[words.length];
        Arrays.fill(products, 1);
        for (byte[] place : letters) {
            Arrays.setAll(products, index -> products[index] * counts[place[index]] / words.length);
        }
        double mean = Arrays.stream(products).average().orElse(1);
        for (int index = 0; index < words.length; index++) {
            ease[words[index]] = (float) (products[index] / mean);
        }
    }

    int rowOf(int place, int block) {
        return (place * blocks + block) * alphabet;
    }

    /** Every word of a block. Only the last may have fewer than 64. */
    long allIn(int block) {
        return -1L >>> Math.max(0, (block + 1) * Long.SIZE - words.length);
    }
}
