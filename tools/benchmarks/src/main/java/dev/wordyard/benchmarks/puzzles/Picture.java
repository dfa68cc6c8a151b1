package dev.wordyard.benchmarks.puzzles;

import dev.wordyard.engine.crossword.CrosswordPuzzle;
import dev.wordyard.engine.grid.Grid;
import dev.wordyard.engine.words.Letter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.IntSummaryStatistics;
import java.util.List;

/**
 * A grid as plain characters, judged with none of the generators' code, so that every generator is judged alike.
 * A letter must be one character.
 */
final class Picture {
    static final char BLOCK = '-';

    /** A crossword's connected group of words. */
    record Group(int words, int crossings, int area) {}

    private final char[] cells;
    private final int width;

    private Picture(char[] cells, int width) {
        this.cells = cells;
        this.width = width;
    }

    static Picture of(List<String> rows) {
        return new Picture(
                String.join("", rows).toCharArray(),
                rows.isEmpty() ? 1 : rows.get(0).length());
    }

    static Picture of(Grid<Letter> grid) {
        char[] cells = new char[grid.values().size()];
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = grid.values().get(cell).key().charAt(0);
        }
        return new Picture(cells, grid.width());
    }

    static Picture of(CrosswordPuzzle puzzle) {
        StringBuilder cells = new StringBuilder();
        puzzle.grid()
                .values()
                .forEach(cell -> cells.append(cell.map(Letter::key).orElse("" + BLOCK)));
        return new Picture(cells.toString().toCharArray(), puzzle.width());
    }

    private char at(int row, int col) {
        boolean inside = row >= 0 && col >= 0 && col < width && row * width + col < cells.length;
        return inside ? cells[row * width + col] : BLOCK;
    }

    /** The cells of each place where the word can be read, in any direction. A palindrome counts once in a place. */
    List<BitSet> placesOf(String word) {
        List<BitSet> places = new ArrayList<>();
        char initial = word.charAt(0);
        for (int start = 0; start < cells.length; start++) {
            if (cells[start] == initial) {
                addPlacesFrom(start / width, start % width, word, places);
            }
        }
        return places;
    }

    private void addPlacesFrom(int row, int col, String word, List<BitSet> places) {
        for (int down = -1; down <= 1; down++) {
            for (int right = -1; right <= 1; right++) {
                int read = 1;
                while (read < word.length() && at(row + read * down, col + read * right) == word.charAt(read)) {
                    read++;
                }
                if (read == word.length() && (down != 0 || right != 0)) {
                    BitSet place = line(row * width + col, down * width + right, read);
                    if (!places.contains(place)) {
                        places.add(place);
                    }
                }
            }
        }
    }

    private static BitSet line(int start, int step, int length) {
        BitSet line = new BitSet();
        for (int place = 0; place < length; place++) {
            line.set(start + place * step);
        }
        return line;
    }

    /** How often the word stands outside every longer word of the list. */
    long ownPlaces(String word, List<String> list) {
        List<BitSet> longer = list.stream()
                .filter(other -> other.length() > word.length())
                .flatMap(other -> placesOf(other).stream())
                .toList();
        return placesOf(word).stream()
                .filter(place ->
                        longer.stream().noneMatch(outer -> place.stream().allMatch(outer::get)))
                .count();
    }

    Group largestGroup() {
        BitSet seen = new BitSet();
        Group largest = new Group(0, 0, 0);
        for (int cell = 0; cell < cells.length; cell++) {
            if (cells[cell] != BLOCK && !seen.get(cell)) {
                Group group = groupFrom(cell, seen);
                largest = group.words() > largest.words() ? group : largest;
            }
        }
        return largest;
    }

    private Group groupFrom(int first, BitSet seen) {
        int words = 0;
        int crossings = 0;
        IntSummaryStatistics rows = new IntSummaryStatistics();
        IntSummaryStatistics cols = new IntSummaryStatistics();
        Deque<Integer> frontier = new ArrayDeque<>(List.of(first));
        while (!frontier.isEmpty()) {
            int cell = frontier.remove();
            if (seen.get(cell)) {
                continue;
            }
            seen.set(cell);
            int row = cell / width;
            int col = cell % width;
            rows.accept(row);
            cols.accept(col);
            boolean left = visit(row, col - 1, frontier);
            boolean right = visit(row, col + 1, frontier);
            boolean above = visit(row - 1, col, frontier);
            boolean below = visit(row + 1, col, frontier);
            words += (right && !left ? 1 : 0) + (below && !above ? 1 : 0);
            crossings += (left || right) && (above || below) ? 1 : 0;
        }
        return new Group(words, crossings, (rows.getMax() - rows.getMin() + 1) * (cols.getMax() - cols.getMin() + 1));
    }

    private boolean visit(int row, int col, Deque<Integer> frontier) {
        return at(row, col) != BLOCK && frontier.add(row * width + col);
    }
}
