package dev.wordyard.games.crossword;

import static java.util.stream.Collectors.joining;

import dev.wordyard.content.RulesForm;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.core.json.OmitIfEmpty;
import dev.wordyard.engine.crossword.Crossword;
import dev.wordyard.engine.crossword.CrosswordPuzzle;
import dev.wordyard.engine.crossword.Markup;
import dev.wordyard.engine.crossword.PlacedEntry;
import dev.wordyard.engine.crossword.Progress;
import dev.wordyard.engine.grid.Cell;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Letter;
import dev.wordyard.engine.words.SpellingRules;
import dev.wordyard.engine.words.Word;
import dev.wordyard.games.LeftOutForm;
import dev.wordyard.games.PlaceForm;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A crossword as it is stored.
 *
 * <pre>{"size":12,"words":[["0 3 E tiger","A striped cat"],…],"letters":"T I . . R …","solved":[2],"revealed":[0],"wrong":1}
 * </pre>
 *
 * A word is its row, column, direction and display form, then its clue. The letters are the player's, one for each
 * cell that is not a block, in reading order, with a dot for an empty one. A revealed cell is its place among those.
 */
record CrosswordForm(
        int size,
        List<List<String>> words,
        String letters,
        List<Integer> solved,
        List<Integer> revealed,
        int wrong,
        @OmitIfEmpty List<Integer> mistaken,
        @OmitIfEmpty boolean resigned,
        Optional<LeftOutForm> leftOut,
        Optional<RulesForm> rules,
        Optional<Shape> shape,
        Optional<MarkupForm> markup)
        implements JsonRecord {
    /** Of a grid that is no square. */
    record Shape(int height, int width) implements JsonRecord {}

    private static final String EMPTY = ".";

    static CrosswordForm of(Crossword game) {
        Progress progress = game.progress();
        List<Cell> cells = letterCells(game.puzzle());
        return new CrosswordForm(
                game.puzzle().size(),
                game.puzzle().entries().stream().map(CrosswordForm::write).toList(),
                cells.stream()
                        .map(cell -> game.letterAt(cell).map(Letter::glyph).orElse(EMPTY))
                        .collect(joining(" ")),
                progress.solved().stream().sorted().toList(),
                progress.revealed().stream().map(cells::indexOf).sorted().toList(),
                progress.wrongChecks(),
                progress.mistaken().stream().sorted().toList(),
                progress.resigned(),
                LeftOutForm.of(game.puzzle().leftOut()),
                RulesForm.of(game.puzzle().rules()),
                Optional.of(new Shape(game.puzzle().height(), game.puzzle().width()))
                        .filter(each -> each.height() != each.width()),
                MarkupForm.of(game.puzzle()));
    }

    private static List<String> write(PlacedEntry placed) {
        return List.of(
                PlaceForm.write(placed.line(), placed.entry().term()),
                placed.entry().definition());
    }

    Crossword toGame() {
        SpellingRules spelling = RulesForm.read(rules);
        List<PlacedEntry> entries =
                words.stream().map(word -> readEntry(word, spelling)).toList();
        Shape sides = shape.orElse(new Shape(size, size));
        CrosswordPuzzle puzzle = CrosswordPuzzle.of(sides.height(), sides.width(), entries)
                .with(markup.map(form -> form.toMarkup(entries)).orElse(Markup.NONE))
                .with(LeftOutForm.read(leftOut));
        List<Cell> cells = letterCells(puzzle);
        String[] glyphs = letters.split(" ", -1);
        Map<Cell, Letter> written = new HashMap<>();
        for (int place = 0; place < glyphs.length; place++) {
            if (!glyphs[place].equals(EMPTY)) {
                written.put(
                        cells.get(place),
                        spelling.reread(Letter.inSquare(glyphs[place]).orElseThrow()));
            }
        }
        Set<Cell> revealedCells = revealed.stream().map(cells::get).collect(Collectors.toSet());
        return new Crossword(
                puzzle,
                new Progress(written, Set.copyOf(solved), revealedCells, wrong, resigned, Set.copyOf(mistaken)));
    }

    private static PlacedEntry readEntry(List<String> wordAndClue, SpellingRules spelling) {
        Word word = PlaceForm.wordIn(wordAndClue.get(0), spelling);
        return new PlacedEntry(new Entry(word, wordAndClue.get(1)), PlaceForm.lineOf(word, wordAndClue.get(0)));
    }

    private static List<Cell> letterCells(CrosswordPuzzle puzzle) {
        return puzzle.grid().cells().stream()
                .filter(cell -> puzzle.letterAt(cell).isPresent())
                .toList();
    }
}
