package dev.wordyard.benchmarks.puzzles;

import dev.wordyard.engine.crossword.CrosswordGenerator;
import dev.wordyard.engine.crossword.CrosswordPuzzle;
import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.engine.wordsearch.Directions;
import dev.wordyard.engine.wordsearch.WordSearchGenerator;
import dev.wordyard.engine.wordsearch.WordSearchPuzzle;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** One puzzle to make. */
record Job(WordList list, int size, int seed) {
    /** Every list with the first seed, then every list with the next. */
    static List<Job> of(List<WordList> lists, int seeds, ToIntFunction<WordList> size) {
        return IntStream.range(0, seeds)
                .boxed()
                .flatMap(seed -> lists.stream().map(list -> new Job(list, size.applyAsInt(list), seed)))
                .toList();
    }

    WordSearchPuzzle wordSearch() {
        return WordSearchGenerator.generate(
                        list.words(), size, Directions.ALL, WordSearchGenerator.FULL_EFFORT, SeededRandom.of(seed))
                .puzzle();
    }

    CrosswordPuzzle crossword() {
        return CrosswordGenerator.generate(list.entries(), size, CrosswordGenerator.FULL_EFFORT, SeededRandom.of(seed))
                .puzzle();
    }
}
