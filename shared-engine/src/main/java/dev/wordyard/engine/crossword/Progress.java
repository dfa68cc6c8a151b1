package dev.wordyard.engine.crossword;

import dev.wordyard.engine.grid.Cell;
import dev.wordyard.engine.words.Letter;
import java.util.Map;
import java.util.Set;

/**
 * What one player has done to a crossword.
 *
 * @param letters what stands in the cells, right or wrong
 * @param solved the places, in the puzzle's list of placements, of the answers judged right
 * @param revealed the cells whose letter was given away
 */
public record Progress(
        Map<Cell, Letter> letters, Set<Integer> solved, Set<Cell> revealed, int wrongChecks, boolean resigned) {
    static final Progress NONE = new Progress(Map.of(), Set.of(), Set.of(), 0, false);

    public Progress {
        letters = Map.copyOf(letters);
        solved = Set.copyOf(solved);
        revealed = Set.copyOf(revealed);
    }

    Progress withLetters(Map<Cell, Letter> next) {
        return new Progress(next, solved, revealed, wrongChecks, resigned);
    }

    Progress withSolved(Set<Integer> next) {
        return new Progress(letters, next, revealed, wrongChecks, resigned);
    }

    Progress withRevealed(Set<Cell> next) {
        return new Progress(letters, solved, next, wrongChecks, resigned);
    }

    Progress afterWrongCheck() {
        return new Progress(letters, solved, revealed, wrongChecks + 1, resigned);
    }

    Progress afterResigning() {
        return new Progress(letters, solved, revealed, wrongChecks, true);
    }
}
