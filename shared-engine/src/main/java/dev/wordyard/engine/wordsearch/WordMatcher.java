package dev.wordyard.engine.wordsearch;

import dev.wordyard.engine.words.OffensiveWords;
import java.util.List;

/**
 * Words to look out for in a grid, forwards and backwards.
 *
 * <p>A bit for each word's opening letters dismisses nearly every run of cells at once. The rest are followed through a
 * table that holds a hash of every prefix, so that a long list costs no more than a short one.
 */
final class WordMatcher {
    private static final int OPENING = 3;
    private static final int OPENING_BITS = 15;
    private static final long EMPTY = 0;

    // Two letters offend nobody, and no grid of any size could avoid them.
    static final WordMatcher OFFENSIVE = new WordMatcher(OffensiveWords.all().stream()
            .filter(word -> word.length() >= OPENING)
            .map(LetterHashes::of)
            .toList());

    private final long[] openings = new long[(1 << OPENING_BITS) / Long.SIZE];
    private final int thirdLetterMask;
    private final long[] prefixes;
    private final boolean[] wholeWords;

    WordMatcher(List<int[]> words) {
        int letters = 0;
        int shortest = OPENING;
        for (int[] word : words) {
            letters += word.length;
            shortest = Math.min(shortest, word.length);
        }
        thirdLetterMask = shortest == OPENING ? -1 : 0;
        prefixes = new long[Integer.highestOneBit(letters + 1) * 8];
        wholeWords = new boolean[prefixes.length];
        for (int[] word : words) {
            add(word);
            add(LetterHashes.reversed(word));
        }
    }

    private void add(int[] word) {
        int opening = opening(word[0], word[1], word.length >= OPENING ? word[2] : LetterHashes.BLANK);
        openings[opening / Long.SIZE] |= 1L << opening;
        long prefix = EMPTY;
        for (int hash : word) {
            prefix = extended(prefix, hash);
            prefixes[indexOf(prefix)] = prefix;
        }
        wholeWords[indexOf(prefix)] = true;
    }

    private int opening(int first, int second, int third) {
        int hash = first * 0x9E3779B1 + second * 0x85EBCA77 + (third & thirdLetterMask) * 0xC2B2AE3D;
        return hash >>> (Integer.SIZE - OPENING_BITS);
    }

    private static long extended(long prefix, int hash) {
        return (Long.rotateLeft(prefix, 31) + hash) * 0x9E3779B97F4A7C15L | 1;
    }

    /** Where the prefix is, or else the empty place where it would go. */
    private int indexOf(long prefix) {
        int index = (int) (prefix >>> Integer.SIZE) & (prefixes.length - 1);
        while (prefixes[index] != prefix && prefixes[index] != EMPTY) {
            index = (index + 1) & (prefixes.length - 1);
        }
        return index;
    }

    /** The length of the longest watched word that starts at the cell, or 0. A blank must end every run of cells. */
    int longestAt(int[] cells, int start, int step) {
        int opening = opening(cells[start], cells[start + step], cells[start + 2 * step]);
        return (openings[opening / Long.SIZE] & (1L << opening)) == 0 ? 0 : follow(cells, start, step);
    }

    private int follow(int[] cells, int start, int step) {
        int longest = 0;
        long prefix = EMPTY;
        for (int length = 1; ; length++) {
            prefix = extended(prefix, cells[start + (length - 1) * step]);
            int index = indexOf(prefix);
            if (prefixes[index] == EMPTY) {
                return longest;
            }
            longest = wholeWords[index] ? length : longest;
        }
    }
}
