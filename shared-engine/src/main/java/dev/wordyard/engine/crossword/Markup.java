package dev.wordyard.engine.crossword;

import dev.wordyard.engine.grid.Cell;
import dev.wordyard.engine.words.Letter;
import dev.wordyard.engine.words.Word;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * What a puzzle shows beyond its answers and clues.
 *
 * @param added the answers that came from the clue bank, and not from the puzzle's list
 * @param rebus the squares that hold several letters. An answer has the first of them, and displays them all
 * @param credit its author and copyright, or empty
 */
public record Markup(Set<Word> added, Set<Cell> circled, Map<Cell, Letter> rebus, String credit, String notes) {
    public static final Markup NONE = ofAdded(Set.of());

    public Markup {
        added = Set.copyOf(added);
        circled = Set.copyOf(circled);
        rebus = Map.copyOf(rebus);
    }

    public static Markup ofAdded(Set<Word> added) {
        return new Markup(added, Set.of(), Map.of(), "", "");
    }

    Markup moved(int down, int right) {
        UnaryOperator<Cell> move = cell -> new Cell(cell.row() + down, cell.col() + right);
        return new Markup(
                added,
                circled.stream().map(move).collect(Collectors.toSet()),
                rebus.entrySet().stream()
                        .collect(Collectors.toMap(each -> move.apply(each.getKey()), Map.Entry::getValue)),
                credit,
                notes);
    }
}
