package dev.wordyard.engine.wordsearch;

import dev.wordyard.engine.grid.Grid;
import dev.wordyard.engine.grid.LeftOut;
import dev.wordyard.engine.words.Letter;
import java.util.List;

/** A square of letters and the words hidden in it. */
public record WordSearchPuzzle(Grid<Letter> grid, List<HiddenWord> words, LeftOut leftOut) {
    public WordSearchPuzzle {
        words = List.copyOf(words);
    }

    public WordSearchPuzzle(Grid<Letter> grid, List<HiddenWord> words) {
        this(grid, words, LeftOut.NONE);
    }

    public WordSearchPuzzle with(LeftOut missing) {
        return new WordSearchPuzzle(grid, words, missing);
    }
}
