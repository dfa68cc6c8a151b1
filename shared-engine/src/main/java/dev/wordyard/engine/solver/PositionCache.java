package dev.wordyard.engine.solver;

import java.util.HashMap;
import java.util.Map;

/** The positions that one search has met, so that what it learns of each is learned once. */
final class PositionCache {
    /** About 50 MB. A full memo starts afresh, which costs time but never changes a result. */
    private static final int CAPACITY = 400_000;

    private final Workspace workspace;
    private final Map<Position, Position> known = new HashMap<>();

    PositionCache(Workspace workspace) {
        this.workspace = workspace;
    }

    /** The position after a guess that leaves these words. */
    Position after(Position position, Spelling guess, int[] words) {
        int hints = workspace.hintsAfter(position, guess, words[0]);
        return recall(new Position(words, position.rowsLeft - 1, hints));
    }

    /** The same position with only some of its words. */
    Position narrowed(Position position, int[] words) {
        return recall(new Position(words, position.rowsLeft, workspace.hints.restated(position, words[0])));
    }

    private Position recall(Position position) {
        if (known.size() == CAPACITY) {
            known.clear();
        }
        Position earlier = known.putIfAbsent(position, position);
        if (earlier != null) {
            return earlier;
        }
        glanceAt(position);
        return position;
    }

    /** Learns what a position's size and its own words, as guesses, can tell. That settles most small positions. */
    void glanceAt(Position position) {
        int leastWaste = position.size() + 1 - workspace.pool.scoreCeiling(0);
        if (position.rowsLeft < Math.min(2, position.size())) {
            position.raiseFloor(Position.IMPOSSIBLE);
        } else if (leastWaste > 1) {
            position.raiseFloor(position.perfectCost() + leastWaste);
        } else {
            tryOwnWords(position);
            // Only one of its own words could have reached the perfect cost.
            position.raiseFloor(position.perfectCost() + 1);
        }
    }

    private void tryOwnWords(Position position) {
        // One clash leaves a pair, which costs exactly one guess more but needs a third row.
        int tooMany = position.rowsLeft > 2 ? 2 : 1;
        for (int index = 0; index < position.size() && tooMany > 0; index++) {
            Spelling guess = workspace.candidates.spelling(position.words[index]);
            int clashes = workspace.splitter.clashes(position.words, guess, tooMany);
            if (clashes < tooMany) {
                position.offer(guess, position.perfectCost() + clashes);
                tooMany = clashes;
            }
        }
    }
}
