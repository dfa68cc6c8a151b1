package dev.wordyard.games.wordsearch;

import dev.wordyard.core.json.Inline;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.core.json.SnakeCase;
import dev.wordyard.engine.grid.Cell;
import dev.wordyard.engine.grid.Line;
import dev.wordyard.engine.words.Letter;
import dev.wordyard.engine.words.Word;
import dev.wordyard.engine.wordsearch.HiddenWord;
import dev.wordyard.engine.wordsearch.WordSearch;
import dev.wordyard.games.CommonView;
import dev.wordyard.games.LeftOutView;
import dev.wordyard.games.Session;
import dev.wordyard.games.SpellingView;
import java.util.List;
import java.util.Optional;

/** What a word search's player may see. A word has its cells once it is found, or the game is over. */
@SnakeCase
record WordSearchView(
        @Inline CommonView common,
        int boardSize,
        String category,
        List<List<Letter>> grid,
        List<WordView> words,
        @Inline SpellingView spelling,
        @Inline LeftOutView leftOut)
        implements JsonRecord {
    record WordView(
            String text,
            String display,
            Optional<String> picture,
            boolean found,
            Optional<Cell> hint,
            Optional<List<Cell>> cells)
            implements JsonRecord {}

    static WordSearchView of(Session<WordSearch, ?> session) {
        WordSearch game = session.game();
        return new WordSearchView(
                CommonView.of(session),
                game.puzzle().grid().width(),
                session.info().label().title(),
                game.puzzle().grid().rows(),
                game.puzzle().words().stream().map(hidden -> word(game, hidden)).toList(),
                SpellingView.of(game.puzzle().rules()),
                LeftOutView.of(game.puzzle().leftOut()));
    }

    private static WordView word(WordSearch game, HiddenWord hidden) {
        Word word = hidden.word();
        Optional<Line> found = game.whereFound(word);
        Optional<Line> shown = game.isOver() ? Optional.of(found.orElse(hidden.line())) : found;
        Optional<Cell> hint =
                game.hinted().contains(word) ? Optional.of(hidden.line().start()) : Optional.empty();
        return new WordView(
                word.text(), word.display(), word.picture(), found.isPresent(), hint, shown.map(Line::cells));
    }
}
