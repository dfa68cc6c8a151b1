package dev.wordyard.engine.wordsearch;

import dev.wordyard.engine.grid.Grid;
import dev.wordyard.engine.grid.LeftOut;
import dev.wordyard.engine.words.Letter;
import dev.wordyard.engine.words.SpellingRules;
import java.util.List;

/** A square of letters and the words hidden in it. */
public record WordSearchPuzzle(Grid<Letter> grid, List<HiddenWord> words, LeftOut leftOut) {
    public WordSearchPuzzle {
        words = List.copyOf(words);
    }

    public WordSearchPuzzle(Grid<Letter> grid, List<HiddenWord> words) {
        this(grid, words, LeftOut.NONE);
    }

    public SpellingRules rules() {
        return words.isEmpty() ? SpellingRules.NONE : words.get(0).word().rules();
    }

    public WordSearchPuzzle with(LeftOut missing) {
        return new WordSearchPuzzle(grid, words, missing);
    }
}
