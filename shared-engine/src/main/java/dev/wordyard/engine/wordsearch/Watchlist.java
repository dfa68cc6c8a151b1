package dev.wordyard.engine.wordsearch;

import dev.wordyard.engine.words.OffensiveWords;
import java.util.Arrays;
import java.util.List;

/**
 * Words to look out for in a grid, forwards and backwards. They are hashed by their opening letters, so that nearly
 * every run of cells is dismissed with one look-up.
 */
final class Watchlist {
    private static final int OPENING = 3;
    private static final int BUCKETS_PER_SPELLING = 32;
    private static final int END = 0;

    // Two letters offend nobody, and no grid of any size could avoid them.
    static final Watchlist OFFENSIVE = new Watchlist(OffensiveWords.all().stream()
            .filter(word -> word.length() >= OPENING)
            .map(Looks::of)
            .toList());

    private final int[][] spellings;
    private final int[] firstInBucket;
    private final int[] nextInBucket;
    private final int hashShift;
    private final int thirdLetterMask;

    Watchlist(List<int[]> words) {
        int count = 2 * words.size();
        int buckets = Integer.highestOneBit((count + 1) * BUCKETS_PER_SPELLING) * 2;
        spellings = new int[count + 1][];
        Arrays.fill(spellings, new int[0]);
        nextInBucket = new int[count + 1];
        firstInBucket = new int[buckets];
        hashShift = Integer.numberOfLeadingZeros(buckets) + 1;
        thirdLetterMask = words.stream().allMatch(word -> word.length >= OPENING) ? -1 : 0;
        int entry = END;
        for (int[] word : words) {
            add(++entry, word);
            add(++entry, Looks.reversed(word));
        }
    }

    private void add(int entry, int[] spelling) {
        int bucket = bucket(spelling[0], spelling[1], spelling.length >= OPENING ? spelling[2] : Looks.BLANK);
        spellings[entry] = spelling;
        nextInBucket[entry] = firstInBucket[bucket];
        firstInBucket[bucket] = entry;
    }

    private int bucket(int first, int second, int third) {
        return (first * 0x9E3779B1 + second * 0x85EBCA77 + (third & thirdLetterMask) * 0xC2B2AE3D) >>> hashShift;
    }

    /** The length of the longest watched word that starts at the cell, or 0. A blank must end every run of cells. */
    int longestAt(int[] cells, int start, int step) {
        int longest = 0;
        int bucket = bucket(cells[start], cells[start + step], cells[start + 2 * step]);
        for (int entry = firstInBucket[bucket]; entry != END; entry = nextInBucket[entry]) {
            int[] spelling = spellings[entry];
            if (spelling.length > longest && Looks.spelledAt(spelling, cells, start, step)) {
                longest = spelling.length;
            }
        }
        return longest;
    }
}
