package dev.wordyard.games.wrdler;

import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.core.json.OmitIfEmpty;
import dev.wordyard.engine.grid.Cell;
import dev.wordyard.engine.words.Letter;
import dev.wordyard.engine.words.Word;
import dev.wordyard.engine.wrdler.Board;
import dev.wordyard.engine.wrdler.Mode;
import dev.wordyard.engine.wrdler.Progress;
import dev.wordyard.engine.wrdler.Wordlist;
import dev.wordyard.engine.wrdler.Wrdler;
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
record WrdlerForm(
        Wordlist list,
        Mode mode,
        List<String> board,
        long revealed,
        List<Letter> free,
        List<String> guesses,
        @OmitIfEmpty boolean earned,
        @OmitIfEmpty boolean resigned)
        implements JsonRecord {
    static WrdlerForm of(Wrdler game) {
        Progress progress = game.progress();
        List<Cell> cells = game.board().letters().cells();
        long revealed = progress.revealed().stream()
                .mapToLong(cell -> 1L << cells.indexOf(cell))
                .sum();
        return new WrdlerForm(
                game.wordlist(),
                game.mode(),
                game.board().drawing(),
                revealed,
                progress.freeLetters(),
                progress.guesses().stream().map(Word::text).toList(),
                progress.guessEarned(),
                progress.resigned());
    }

    Wrdler toGame() {
        Board laidOut = Board.ofDrawing(board);
        Progress progress = new Progress(
                cellsIn(revealed, laidOut.letters().cells()),
                free,
                guesses.stream().map(Word::of).toList(),
                earned,
                resigned);
        return new Wrdler(list, mode, laidOut, progress);
    }

    private static Set<Cell> cellsIn(long bits, List<Cell> cells) {
        return IntStream.range(0, cells.size())
                .filter(index -> (bits & (1L << index)) != 0)
                .mapToObj(cells::get)
                .collect(Collectors.toSet());
    }
}
