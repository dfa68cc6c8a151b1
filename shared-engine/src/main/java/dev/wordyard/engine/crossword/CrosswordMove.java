package dev.wordyard.engine.crossword;

import dev.wordyard.engine.grid.Cell;
import dev.wordyard.engine.words.Letter;
import dev.wordyard.engine.words.Word;
import java.util.List;
import java.util.Optional;

/** What a crossword's player can do. */
public sealed interface CrosswordMove {
    /** Writes a word against a clue and has it judged. */
    record Check(int number, boolean across, Word word) implements CrosswordMove {}

    /** Saves work without having it judged. */
    record Pencil(List<Mark> marks) implements CrosswordMove {
        public Pencil {
            marks = List.copyOf(marks);
        }
    }

    /** Saves work, and ends the game if the whole grid is then right. A grid that is not costs and tells nothing more. */
    record FinishIfRight(Pencil work) implements CrosswordMove {}

    /** Asks for the letter of a cell, or else of the first cell that is still open. */
    record Reveal(Optional<Cell> cell) implements CrosswordMove {}

    /** A letter written in a cell, or rubbed out of it. */
    record Mark(Cell cell, Optional<Letter> letter) {}
}
