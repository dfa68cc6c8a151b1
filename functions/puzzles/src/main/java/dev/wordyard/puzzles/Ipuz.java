package dev.wordyard.puzzles;

import dev.wordyard.core.json.Json;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.core.json.OmitIfEmpty;
import dev.wordyard.engine.crossword.CrosswordPuzzle;
import dev.wordyard.engine.crossword.Placement;
import dev.wordyard.engine.grid.Cell;
import dev.wordyard.engine.grid.Grid;
import dev.wordyard.engine.words.Letter;
import dev.wordyard.puzzles.print.Clues;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;

/** Writes a crossword in ipuz, the open JSON format of crossword apps. */
final class Ipuz {
    static final String MEDIA_TYPE = "application/x-ipuz";

    private static final String BLOCK = "#";
    private static final int UNNUMBERED = 0;

    private record File(
            String version,
            List<String> kind,
            String origin,
            String title,
            @OmitIfEmpty String notes,
            Dimensions dimensions,
            List<List<Object>> puzzle,
            List<List<String>> solution,
            ClueLists clues)
            implements JsonRecord {}

    private record Dimensions(int width, int height) implements JsonRecord {}

    private record ClueLists(List<List<Object>> Across, List<List<Object>> Down) implements JsonRecord {}

    private Ipuz() {}

    static byte[] write(CrosswordPuzzle puzzle, String title, String notes) {
        Map<Cell, Integer> numbers = puzzle.numbers();
        Grid<Object> cells = Grid.of(
                puzzle.height(),
                puzzle.width(),
                cell -> puzzle.letterAt(cell).isPresent() ? numbers.getOrDefault(cell, UNNUMBERED) : BLOCK);
        Grid<String> solution =
                puzzle.grid().map(cell -> cell.map(Letter::glyph).orElse(BLOCK));
        File file = new File(
                "http://ipuz.org/v2",
                List.of("http://ipuz.org/crossword#1"),
                "Wordyard",
                html(title),
                html(notes),
                new Dimensions(puzzle.width(), puzzle.height()),
                cells.rows(),
                solution.rows(),
                new ClueLists(clues(puzzle, true), clues(puzzle, false)));
        return Json.write(file).getBytes(StandardCharsets.UTF_8);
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
