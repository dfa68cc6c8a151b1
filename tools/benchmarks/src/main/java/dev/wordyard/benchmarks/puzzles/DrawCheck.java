package dev.wordyard.benchmarks.puzzles;

import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.engine.words.BuiltInCategories;
import dev.wordyard.engine.words.Category;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Word;
import dev.wordyard.engine.wordsearch.Directions;
import dev.wordyard.engine.wordsearch.HiddenWord;
import dev.wordyard.engine.wordsearch.WordSearchGenerator;
import dev.wordyard.engine.wordsearch.WordSearchPuzzle;
import java.util.List;
import java.util.stream.IntStream;

/** Draws default word searches by the million, and looks for each one's words in its letters alone. */
public final class DrawCheck {
    private static final int WORDS = 8;
    private static final int SMALLEST_BOARD = 8;
    private static final int LARGEST_BOARD = 20;

    private DrawCheck() {}

    public static void main(String[] arguments) {
        int seeds = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 10_000;
        long faulty = 0;
        System.out.printf("%4s %10s %8s %10s%n", "size", "games", "faulty", "seconds");
        for (int size = SMALLEST_BOARD; size <= LARGEST_BOARD; size++) {
            long start = System.nanoTime();
            long faults = 0;
            for (Category category : BuiltInCategories.all()) {
                faults += countFaulty(category, size, seeds);
            }
            int games = seeds * BuiltInCategories.all().size();
            System.out.printf("%4d %10d %8d %10.1f%n", size, games, faults, (System.nanoTime() - start) / 1e9);
            faulty += faults;
        }
        System.exit(faulty == 0 ? 0 : 1);
    }

    private static long countFaulty(Category category, int size, int seeds) {
        List<Word> pool = category.entries().stream().map(Entry::term).toList();
        return IntStream.range(0, seeds)
                .parallel()
                .filter(seed ->
                        !isSound(WordSearchGenerator.draw(pool, WORDS, size, Directions.ALL, SeededRandom.of(seed))))
                .peek(seed -> System.out.printf("Faulty: %s at size %d with seed %d%n", category.name(), size, seed))
                .count();
    }

    private static boolean isSound(WordSearchPuzzle puzzle) {
        Picture picture = Picture.of(puzzle.grid());
        List<String> words = puzzle.words().stream()
                .map(HiddenWord::word)
                .map(Word::key)
                .distinct()
                .toList();
        return words.size() == WORDS
                && words.stream().allMatch(word -> picture.placesOf(word).size() == 1);
    }
}
