package dev.wordyard.engine.wordsearch;

/**
 * Finds what a board spells by accident, in any of the eight directions: a listed word a second time, or an offensive
 * one. Letters that lie wholly inside one placed word are no accident.
 */
final class AccidentalWords {
    /** Changes the board so that these cells no longer spell the word. */
    interface Repair {
        void undo(int start, int step, int length);
    }

    private final Board board;
    private final PaddedGrid grid;
    private final int[] hashes;
    private final WordMatcher listed;

    AccidentalWords(Board board) {
        this.board = board;
        this.grid = board.grid();
        this.hashes = board.hashes();
        this.listed = new WordMatcher(board.wordHashes());
    }

    /** Passes over the board once. */
    void undoEach(Repair repair) {
        int last = grid.cell(grid.size() - 1, grid.size() - 1);
        for (int cell = grid.cell(0, 0); cell <= last; cell++) {
            if (hashes[cell] == LetterHashes.BLANK) {
                continue;
            }
            for (int axis = 0; axis < PaddedGrid.AXES; axis++) {
                for (int length = lengthFrom(cell, axis); length > 0; length = lengthFrom(cell, axis)) {
                    repair.undo(cell, grid.stepAlong(axis), length);
                }
            }
        }
    }

    boolean passThrough(int cell) {
        for (int axis = 0; axis < PaddedGrid.AXES; axis++) {
            int step = grid.stepAlong(axis);
            for (int back = 0; hashes[cell - back * step] != LetterHashes.BLANK; back++) {
                if (lengthFrom(cell - back * step, axis) > back) {
                    return true;
                }
            }
        }
        return false;
    }

    private int lengthFrom(int cell, int axis) {
        int step = grid.stepAlong(axis);
        int length =
                Math.max(listed.longestAt(hashes, cell, step), WordMatcher.OFFENSIVE.longestAt(hashes, cell, step));
        if (length == 0) {
            return 0;
        }
        int owner = board.ownerAt(cell, axis);
        boolean insideOneWord = owner != Board.NOBODY && owner == board.ownerAt(cell + (length - 1) * step, axis);
        return insideOneWord ? 0 : length;
    }
}
