package dev.wordyard.games.wrdler;

import dev.wordyard.core.json.Inline;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.core.json.SnakeCase;
import dev.wordyard.engine.grid.Grid;
import dev.wordyard.engine.words.Letter;
import dev.wordyard.engine.words.Word;
import dev.wordyard.engine.wrdler.Mode;
import dev.wordyard.engine.wrdler.Tier;
import dev.wordyard.engine.wrdler.Wrdler;
import dev.wordyard.games.CommonView;
import dev.wordyard.games.Session;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a Wrdler's player may see. In the grid, a covered cell is null and an empty one is "". */
@SnakeCase
record WrdlerView(
        @Inline CommonView common,
        String wordlist,
        Mode mode,
        List<List<@Nullable String>> grid,
        boolean canGuess,
        List<Letter> freeLetters,
        List<String> incorrectGuesses,
        List<SolvedWord> words,
        @Inline Optional<Ending> ending)
        implements JsonRecord {
    record SolvedWord(String text, int row, int points) implements JsonRecord {}

    @SnakeCase
    record Ending(List<String> missedWords, String tier) implements JsonRecord {}

    static WrdlerView of(Session<Wrdler, ?> session) {
        Wrdler game = session.game();
        boolean over = game.isOver();
        return new WrdlerView(
                CommonView.of(session),
                game.wordlist().code(),
                game.mode(),
                gridOf(game, over),
                game.canGuess(),
                game.progress().freeLetters(),
                textsOf(game.wrongGuesses()),
                game.solvedWords().stream()
                        .map(solved -> new SolvedWord(
                                solved.word().text(), solved.start().row(), game.pointsFor(solved)))
                        .toList(),
                over
                        ? Optional.of(new Ending(
                                textsOf(game.missedWords()),
                                Tier.of(game.score()).label()))
                        : Optional.empty());
    }

    private static List<List<@Nullable String>> gridOf(Wrdler game, boolean over) {
        Grid<String> glyphs =
                game.board().letters().map(letter -> letter.map(Letter::glyph).orElse(""));
        Grid<Optional<String>> seen = Grid.of(
                glyphs.height(),
                glyphs.width(),
                cell -> over || !game.isCovered(cell) ? Optional.of(glyphs.at(cell)) : Optional.empty());
        return seen.rows().stream()
                .map(row -> row.stream().map(glyph -> glyph.orElse(null)).toList())
                .toList();
    }

    private static List<String> textsOf(List<Word> words) {
        return words.stream().map(Word::text).toList();
    }
}
