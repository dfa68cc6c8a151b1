package dev.wordyard.engine.solver;

import dev.wordyard.engine.wordle.Row;
import dev.wordyard.engine.words.WordBank;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * The words that could be the answer after some rows.
 *
 * @param words in alphabetical order: the likely answers that fit or, when none does, the allowed words that fit
 * @param conflictingRows the ascending indexes of the rows that contradict each other or themselves
 */
public record Matches(List<Row> rows, List<String> words, List<Integer> conflictingRows) {
    /** A letter, and the rounded percentage of the words that hold it. */
    public record LetterShare(char letter, int percent) {}

    /** The rows must be as long as the bank's words, and in its alphabet. */
    static Matches of(WordBank bank, List<Row> rows) {
        List<Integer> conflicting = Contradictions.among(rows, bank.language());
        Predicate<String> fits = filter(rows, conflicting);
        List<String> likely = bank.answers().stream().filter(fits).toList();
        return new Matches(
                rows, likely.isEmpty() ? bank.guesses().stream().filter(fits).toList() : likely, conflicting);
    }

    /** Every allowed word that fits, likely or not, except those ruled out. */
    static Matches ofAllowed(WordBank bank, List<Row> rows, Set<String> ruledOut) {
        List<Integer> conflicting = Contradictions.among(rows, bank.language());
        Predicate<String> fits = filter(rows, conflicting).and(word -> !ruledOut.contains(word));
        return new Matches(rows, bank.guesses().stream().filter(fits).toList(), conflicting);
    }

    /** Only the words that are in a sorted list, unless none is. */
    Matches preferring(List<String> sorted) {
        List<String> preferred = words.stream()
                .filter(word -> Collections.binarySearch(sorted, word) >= 0)
                .toList();
        return preferred.isEmpty() ? this : new Matches(rows, preferred, conflictingRows);
    }

    boolean includesAny(List<String> sorted) {
        return words.stream().anyMatch(word -> Collections.binarySearch(sorted, word) >= 0);
    }

    private static Predicate<String> filter(List<Row> rows, List<Integer> conflicting) {
        return conflicting.isEmpty() ? word -> fitsAll(rows, word) : new ForgivingFilter(rows);
    }

    private static boolean fitsAll(List<Row> rows, String word) {
        for (Row row : rows) {
            if (!row.fits(word)) {
                return false;
            }
        }
        return true;
    }

    /** The word whose letters most often stand in the same places in the others. Ties go alphabetically. */
    public Optional<String> mostTypical() {
        int[][] counts = new int[Spelling.MOST_PLACES][Spelling.LETTERS];
        for (String word : words) {
            for (int place = 0; place < word.length(); place++) {
                counts[place][Spelling.letterOf(word.charAt(place))]++;
            }
        }
        return words.stream()
                .min(Comparator.<String>comparingInt(word -> -score(word, counts))
                        .thenComparing(Comparator.naturalOrder()));
    }

    private static int score(String word, int[][] counts) {
        int score = 0;
        for (int place = 0; place < word.length(); place++) {
            score += counts[place][Spelling.letterOf(word.charAt(place))];
        }
        return score;
    }

    /** The letters of the words, those held by the most words first. Ties go alphabetically. */
    public List<LetterShare> letterShares() {
        Map<Character, Integer> holders = new HashMap<>();
        for (String word : words) {
            word.chars().distinct().forEach(letter -> holders.merge((char) letter, 1, Integer::sum));
        }
        return holders.entrySet().stream()
                .sorted(Map.Entry.<Character, Integer>comparingByValue()
                        .reversed()
                        .thenComparing(Map.Entry.comparingByKey()))
                .map(each -> new LetterShare(each.getKey(), (int) Math.round(100.0 * each.getValue() / words.size())))
                .toList();
    }
}
