package dev.wordyard.terms;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Chooses what a model gets to read: at most 14,000 characters in 14 chunks, spread over all of the source. */
final class Excerpts {
    private static final int MOST_CHUNKS = 14;
    static final int MOST_CHARACTERS = 14_000;

    private static final int CHUNK = MOST_CHARACTERS / MOST_CHUNKS;
    /** How much of a chunk may be given up at each end for it to hold whole sentences. */
    private static final int SLACK = 250;

    private static final Pattern SENTENCE_BREAK = Pattern.compile("[.!?…]\\s+|\\n+");

    private Excerpts() {}

    static List<String> of(List<String> documents) {
        List<String> read = evenly(documents);
        if (read.stream().mapToLong(String::length).sum() <= MOST_CHARACTERS) {
            return read;
        }
        int[] shares = shares(read);
        List<String> chunks = new ArrayList<>();
        for (int at = 0; at < read.size(); at++) {
            chunks.addAll(chunks(read.get(at), shares[at]));
        }
        return List.copyOf(chunks);
    }

    private static List<String> evenly(List<String> documents) {
        int count = Math.min(documents.size(), MOST_CHUNKS);
        return IntStream.range(0, count)
                .mapToObj(at -> documents.get(at * documents.size() / count))
                .toList();
    }

    /** Every document gets one chunk, and each further one goes to the document with the most text to a chunk. */
    private static int[] shares(List<String> documents) {
        int[] shares = documents.stream().mapToInt(document -> 1).toArray();
        for (int given = documents.size(); given < MOST_CHUNKS; given++) {
            int neediest = 0;
            for (int at = 1; at < shares.length; at++) {
                if (documents.get(at).length() / shares[at]
                        > documents.get(neediest).length() / shares[neediest]) {
                    neediest = at;
                }
            }
            shares[neediest]++;
        }
        return shares;
    }

    private static List<String> chunks(String document, int count) {
        if (document.length() <= count * CHUNK) {
            return List.of(document);
        }
        long lastStart = (long) document.length() - CHUNK;
        return IntStream.range(0, count)
                .mapToObj(at -> chunkAt(document, (int) (at * lastStart / Math.max(1, count - 1))))
                .toList();
    }

    private static String chunkAt(String document, int from) {
        int to = from + CHUNK;
        Matcher breaks = SENTENCE_BREAK.matcher(document);
        int start = from > 0 && breaks.region(from, from + SLACK).find() ? breaks.end() : from;
        int end = to;
        if (to < document.length()) {
            for (breaks.region(to - SLACK, to); breaks.find(); ) {
                end = breaks.end();
            }
        }
        return document.substring(start, end).strip();
    }
}
