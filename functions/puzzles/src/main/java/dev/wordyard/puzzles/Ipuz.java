package dev.wordyard.puzzles;

import dev.wordyard.engine.crossword.CrosswordPuzzle;
import dev.wordyard.engine.crossword.Placement;
import dev.wordyard.engine.grid.Cell;
import dev.wordyard.engine.grid.Grid;
import dev.wordyard.engine.words.Letter;
import dev.wordyard.platform.http.Json;
import dev.wordyard.platform.http.JsonObject;
import dev.wordyard.puzzles.print.Clues;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;

/** Writes a crossword in ipuz, the open JSON format of crossword apps. */
final class Ipuz {
    static final String MEDIA_TYPE = "application/x-ipuz";

    private static final String BLOCK = "#";
    private static final int UNNUMBERED = 0;

    private Ipuz() {}

    static byte[] write(CrosswordPuzzle puzzle, String title, String notes) {
        Map<Cell, Integer> numbers = puzzle.numbers();
        Grid<Object> cells = Grid.of(
                puzzle.height(),
                puzzle.width(),
                cell -> puzzle.letterAt(cell).isPresent() ? numbers.getOrDefault(cell, UNNUMBERED) : BLOCK);
        Grid<String> solution =
                puzzle.grid().map(cell -> cell.map(Letter::glyph).orElse(BLOCK));
        JsonObject file = Json.object()
                .with("version", "http://ipuz.org/v2")
                .with("kind", List.of("http://ipuz.org/crossword#1"))
                .with("origin", "Wordyard")
                .with("title", html(title))
                .withIf(!notes.isEmpty(), "notes", html(notes))
                .with("dimensions", Json.object().with("width", puzzle.width()).with("height", puzzle.height()))
                .with("puzzle", cells.rows())
                .with("solution", solution.rows())
                .with("clues", Json.object().with("Across", clues(puzzle, true)).with("Down", clues(puzzle, false)));
        return file.toString().getBytes(StandardCharsets.UTF_8);
    }

    private static List<List<Object>> clues(CrosswordPuzzle puzzle, boolean across) {
        return puzzle.placements().stream()
                .filter(each -> each.isAcross() == across)
                .map(Ipuz::clue)
                .toList();
    }

    private static List<Object> clue(Placement placement) {
        return List.of(placement.number(), html(Clues.orAnagram(placement.entry())));
    }

    /** The format reads titles, notes and clues as HTML. */
    private static String html(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }
}
