package dev.wordyard.games.crossword;

import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.core.json.OmitIfEmpty;
import dev.wordyard.engine.crossword.CrosswordPuzzle;
import dev.wordyard.engine.crossword.Markup;
import dev.wordyard.engine.crossword.PlacedEntry;
import dev.wordyard.engine.grid.Cell;
import dev.wordyard.engine.words.Letter;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A crossword's {@link Markup} as it is stored.
 *
 * @param added places among the puzzle's words
 * @param circled cells, each as its row and column: {@code 0 3}
 * @param rebus the same, followed by the square's letters
 */
record MarkupForm(
        @OmitIfEmpty List<Integer> added,
        @OmitIfEmpty List<String> circled,
        @OmitIfEmpty List<String> rebus,
        @OmitIfEmpty String credit,
        @OmitIfEmpty String notes)
        implements JsonRecord {
    static Optional<MarkupForm> of(CrosswordPuzzle puzzle) {
        Markup markup = puzzle.markup();
        if (markup.equals(Markup.NONE)) {
            return Optional.empty();
        }
        return Optional.of(new MarkupForm(
                IntStream.range(0, puzzle.placements().size())
                        .filter(place -> puzzle.isAdded(puzzle.placements().get(place)))
                        .boxed()
                        .toList(),
                markup.circled().stream().map(MarkupForm::write).sorted().toList(),
                markup.rebus().entrySet().stream()
                        .map(square ->
                                write(square.getKey()) + " " + square.getValue().glyph())
                        .sorted()
                        .toList(),
                markup.credit(),
                markup.notes()));
    }

    Markup toMarkup(List<PlacedEntry> entries) {
        return new Markup(
                added.stream().map(place -> entries.get(place).entry().term()).collect(Collectors.toSet()),
                circled.stream().map(MarkupForm::cellIn).collect(Collectors.toSet()),
                rebus.stream()
                        .collect(Collectors.toMap(
                                MarkupForm::cellIn,
                                square -> Letter.inSquare(square.split(" ", -1)[2])
                                        .orElseThrow())),
                credit,
                notes);
    }

    private static String write(Cell cell) {
        return cell.row() + " " + cell.col();
    }

    private static Cell cellIn(String stored) {
        String[] parts = stored.split(" ", -1);
        return new Cell(Integer.parseInt(parts[0]), Integer.parseInt(parts[1]));
    }
}
