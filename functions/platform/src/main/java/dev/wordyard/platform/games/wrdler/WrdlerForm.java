package dev.wordyard.platform.games.wrdler;

import dev.wordyard.engine.grid.Cell;
import dev.wordyard.engine.words.Letter;
import dev.wordyard.engine.words.Word;
import dev.wordyard.engine.wrdler.Board;
import dev.wordyard.engine.wrdler.Mode;
import dev.wordyard.engine.wrdler.Progress;
import dev.wordyard.engine.wrdler.Wordlist;
import dev.wordyard.engine.wrdler.Wrdler;
import dev.wordyard.platform.http.Field;
import dev.wordyard.platform.http.Fields;
import dev.wordyard.platform.http.Json;
import dev.wordyard.platform.http.JsonObject;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A game of Wrdler as it is stored, terse enough to stay within 1 KB to its last move in any language.
 *
 * <pre>{"list":"classic","mode":"strict","board":[".WAVE...",…],"revealed":17,"free":["E"],"guesses":["WAVE"]}</pre>
 *
 * {@code revealed} has one bit for each cell in reading order, the lowest for the top left.
 */
final class WrdlerForm {
    private WrdlerForm() {}

    static JsonObject write(Wrdler game) {
        Progress progress = game.progress();
        List<Cell> cells = game.board().letters().cells();
        long revealed = progress.revealed().stream()
                .mapToLong(cell -> 1L << cells.indexOf(cell))
                .sum();
        return Json.object()
                .with("list", game.wordlist())
                .with("mode", game.mode())
                .with("board", game.board().drawing())
                .with("revealed", revealed)
                .with("free", progress.freeLetters())
                .with("guesses", progress.guesses().stream().map(Word::text).toList())
                .withIf(progress.guessEarned(), "earned", true)
                .withIf(progress.resigned(), "resigned", true);
    }

    static Wrdler read(Fields stored) {
        Board board = Board.ofDrawing(stored.get("board").list(Field::text));
        List<Letter> freeLetters = stored.get("free").list(Field::letter);
        Progress progress = new Progress(
                cellsIn(stored.get("revealed").longInteger(), board.letters().cells()),
                freeLetters,
                stored.get("guesses").list(Field::word),
                stored.flag("earned", false),
                stored.flag("resigned", false));
        return new Wrdler(
                stored.get("list").choice(Wordlist.class), stored.get("mode").choice(Mode.class), board, progress);
    }

    private static Set<Cell> cellsIn(long bits, List<Cell> cells) {
        return IntStream.range(0, cells.size())
                .filter(index -> (bits & (1L << index)) != 0)
                .mapToObj(cells::get)
                .collect(Collectors.toSet());
    }
}
