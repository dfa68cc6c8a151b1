package dev.wordyard.engine.crossword;

import dev.wordyard.engine.grid.Cell;
import dev.wordyard.engine.words.Letter;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * What one player has done to a crossword.
 *
 * @param letters what stands in the cells, right or wrong
 * @param solved the places, in the puzzle's list of placements, of the answers judged right
 * @param revealed the cells whose letter was given away
 * @param mistaken the places of the answers that were once checked and found wrong
 */
public record Progress(
        Map<Cell, Letter> letters,
        Set<Integer> solved,
        Set<Cell> revealed,
        int wrongChecks,
        boolean resigned,
        Set<Integer> mistaken) {
    static final Progress NONE = new Progress(Map.of(), Set.of(), Set.of(), 0, false);

    public Progress {
        letters = Map.copyOf(letters);
        solved = Set.copyOf(solved);
        revealed = Set.copyOf(revealed);
        mistaken = Set.copyOf(mistaken);
    }

    public Progress(
            Map<Cell, Letter> letters, Set<Integer> solved, Set<Cell> revealed, int wrongChecks, boolean resigned) {
        this(letters, solved, revealed, wrongChecks, resigned, Set.of());
    }

    Progress withLetters(Map<Cell, Letter> next) {
        return new Progress(next, solved, revealed, wrongChecks, resigned, mistaken);
    }

    Progress withSolved(Set<Integer> next) {
        return new Progress(letters, next, revealed, wrongChecks, resigned, mistaken);
    }

    Progress withRevealed(Set<Cell> next) {
        return new Progress(letters, solved, next, wrongChecks, resigned, mistaken);
    }

    Progress afterWrongCheck(int place) {
        Set<Integer> more = new HashSet<>(mistaken);
        more.add(place);
        return new Progress(letters, solved, revealed, wrongChecks + 1, resigned, more);
    }

    Progress afterResigning() {
        return new Progress(letters, solved, revealed, wrongChecks, true, mistaken);
    }
}
