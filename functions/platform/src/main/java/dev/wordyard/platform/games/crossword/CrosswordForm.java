package dev.wordyard.platform.games.crossword;

import static java.util.stream.Collectors.joining;

import dev.wordyard.engine.crossword.Crossword;
import dev.wordyard.engine.crossword.CrosswordPuzzle;
import dev.wordyard.engine.crossword.PlacedEntry;
import dev.wordyard.engine.crossword.Progress;
import dev.wordyard.engine.grid.Cell;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Letter;
import dev.wordyard.engine.words.Word;
import dev.wordyard.platform.games.PlaceForm;
import dev.wordyard.platform.http.Field;
import dev.wordyard.platform.http.Fields;
import dev.wordyard.platform.http.Json;
import dev.wordyard.platform.http.JsonObject;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A crossword as it is stored.
 *
 * <pre>{"size":12,"words":[["0 3 E tiger","A striped cat"],…],"letters":"T I . . R …","solved":[2],"revealed":[0],"wrong":1}
 * </pre>
 *
 * A word is its row, column, direction and display form, then its clue. The letters are the player's, one for each
 * cell that is not a block, in reading order, with a dot for an empty one. A revealed cell is its place among those.
 */
final class CrosswordForm {
    private static final String EMPTY = ".";

    private CrosswordForm() {}

    static JsonObject write(Crossword game) {
        Progress progress = game.progress();
        List<Cell> cells = letterCells(game.puzzle());
        String letters = cells.stream()
                .map(cell -> game.letterAt(cell).map(Letter::glyph).orElse(EMPTY))
                .collect(joining(" "));
        return Json.object()
                .with("size", game.puzzle().size())
                .with(
                        "words",
                        game.puzzle().entries().stream()
                                .map(CrosswordForm::write)
                                .toList())
                .with("letters", letters)
                .with("solved", progress.solved().stream().sorted().toList())
                .with(
                        "revealed",
                        progress.revealed().stream()
                                .map(cells::indexOf)
                                .sorted()
                                .toList())
                .with("wrong", progress.wrongChecks())
                .withIf(progress.resigned(), "resigned", true);
    }

    private static List<String> write(PlacedEntry placed) {
        return List.of(
                PlaceForm.write(placed.line(), placed.entry().term()),
                placed.entry().definition());
    }

    static Crossword read(Fields stored) {
        CrosswordPuzzle puzzle = CrosswordPuzzle.of(
                stored.get("size").integer(), stored.get("words").list(CrosswordForm::readEntry));
        List<Cell> cells = letterCells(puzzle);
        String[] written = stored.get("letters").text().split(" ", -1);
        Map<Cell, Letter> letters = new HashMap<>();
        for (int place = 0; place < written.length; place++) {
            if (!written[place].equals(EMPTY)) {
                letters.put(cells.get(place), Letter.of(written[place]));
            }
        }
        Progress progress = new Progress(
                letters,
                Set.copyOf(stored.get("solved").list(Field::integer)),
                Set.copyOf(stored.get("revealed").list(place -> cells.get(place.integer()))),
                stored.get("wrong").integer(),
                stored.flag("resigned", false));
        return new Crossword(puzzle, progress);
    }

    private static PlacedEntry readEntry(Field stored) {
        List<String> wordAndClue = stored.list(Field::text);
        Word word = PlaceForm.wordIn(wordAndClue.get(0));
        return new PlacedEntry(new Entry(word, wordAndClue.get(1)), PlaceForm.lineOf(word, wordAndClue.get(0)));
    }

    private static List<Cell> letterCells(CrosswordPuzzle puzzle) {
        return puzzle.grid().cells().stream()
                .filter(cell -> puzzle.letterAt(cell).isPresent())
                .toList();
    }
}
