package dev.wordyard.engine.solver;

import dev.wordyard.engine.wordle.Feedback;
import dev.wordyard.engine.wordle.Row;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Filters words by rows that contradict each other: a later green overrides an earlier one, and a letter counts only
 * in the best colour that it has anywhere.
 */
final class ForgivingFilter implements Predicate<String> {
    private record Tile(char letter, int place) {
        boolean isIn(String word) {
            return word.charAt(place) == letter;
        }
    }

    private final Map<Integer, Tile> greenByPlace = new HashMap<>();
    private final Set<Tile> yellows = new HashSet<>();
    private final Map<Character, Integer> yellowCopies = new HashMap<>();
    private final Set<Character> greys = new HashSet<>();

    ForgivingFilter(List<Row> rows) {
        Set<Character> everGreen = new HashSet<>();
        for (Row row : rows) {
            for (int place = 0; place < row.length(); place++) {
                Tile tile = new Tile(row.guess().charAt(place), place);
                switch (row.result().charAt(place)) {
                    case Feedback.GREEN -> {
                        greenByPlace.put(place, tile);
                        everGreen.add(tile.letter());
                    }
                    case Feedback.YELLOW -> {
                        yellows.add(tile);
                        yellowCopies.merge(tile.letter(), row.revealed(tile.letter()), Math::max);
                    }
                    default -> greys.add(tile.letter());
                }
            }
        }
        greys.removeAll(everGreen);
        greys.removeAll(yellowCopies.keySet());
        yellows.removeIf(tile -> everGreen.contains(tile.letter()));
        yellowCopies.keySet().removeAll(everGreen);
    }

    @Override
    public boolean test(String word) {
        return greenByPlace.values().stream().allMatch(green -> green.isIn(word))
                && greys.stream().allMatch(grey -> word.indexOf(grey) < 0)
                && yellows.stream().noneMatch(yellow -> yellow.isIn(word))
                && yellowCopies.entrySet().stream().allMatch(each -> copies(word, each.getKey()) >= each.getValue());
    }

    private static long copies(String word, char letter) {
        return word.chars().filter(each -> each == letter).count();
    }
}
