package dev.wordyard.engine.wordsearch;

import dev.wordyard.engine.grid.Cell;
import dev.wordyard.engine.words.Word;
import java.util.List;
import java.util.Optional;

/** What a player can do in a word search. */
public sealed interface WordSearchMove {
    /** Names a listed word. */
    record Spell(Word word) implements WordSearchMove {}

    /** Marks cells, from either end of a word. */
    record Select(List<Cell> cells) implements WordSearchMove {
        public Select {
            cells = List.copyOf(cells);
        }
    }

    /** Asks where a word starts: the one named, or else the first that is neither found nor hinted. */
    record Hint(Optional<Word> word) implements WordSearchMove {}
}
