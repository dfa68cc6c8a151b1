package dev.wordyard.engine.wordsearch;

import dev.wordyard.engine.grid.Grid;
import dev.wordyard.engine.words.Letter;
import java.util.List;

/** A square of letters and the words hidden in it. */
public record WordSearchPuzzle(Grid<Letter> grid, List<HiddenWord> words) {
    public WordSearchPuzzle {
        words = List.copyOf(words);
    }
}
