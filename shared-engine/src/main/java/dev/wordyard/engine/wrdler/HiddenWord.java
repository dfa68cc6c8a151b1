package dev.wordyard.engine.wrdler;

import dev.wordyard.engine.grid.Cell;
import dev.wordyard.engine.grid.Direction;
import dev.wordyard.engine.grid.Line;
import dev.wordyard.engine.words.Letter;
import dev.wordyard.engine.words.Word;
import java.util.List;
import java.util.Optional;

/** A word on the board, which reads from left to right. */
public record HiddenWord(Word word, Cell start) {
    public List<Cell> cells() {
        return new Line(start, Direction.E, word.length()).cells();
    }

    Optional<Letter> letterAt(Cell cell) {
        int index = cell.col() - start.col();
        boolean inside = cell.row() == start.row() && index >= 0 && index < word.length();
        return inside ? Optional.of(word.letters().get(index)) : Optional.empty();
    }
}
