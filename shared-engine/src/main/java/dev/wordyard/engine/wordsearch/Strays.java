package dev.wordyard.engine.wordsearch;

/**
 * Finds what a board spells by accident, in any of the eight directions: a listed word a second time, or an offensive
 * one. Letters that lie wholly inside one placed word are no accident.
 */
final class Strays {
    /** Told of a stray, it changes the board so that the stray is gone. */
    interface Remedy {
        void undo(int start, int step, int length);
    }

    private final Board board;
    private final Square square;
    private final int[] looks;
    private final Watchlist listed;

    Strays(Board board) {
        this.board = board;
        this.square = board.square();
        this.looks = board.looks();
        this.listed = new Watchlist(board.wordLooks());
    }

    /** Passes over the board once. */
    void undoEach(Remedy remedy) {
        int last = square.cell(square.size() - 1, square.size() - 1);
        for (int cell = square.cell(0, 0); cell <= last; cell++) {
            if (looks[cell] == Looks.BLANK) {
                continue;
            }
            for (int axis = 0; axis < Square.AXES; axis++) {
                for (int length = lengthFrom(cell, axis); length > 0; length = lengthFrom(cell, axis)) {
                    remedy.undo(cell, square.stepAlong(axis), length);
                }
            }
        }
    }

    boolean passThrough(int cell) {
        for (int axis = 0; axis < Square.AXES; axis++) {
            int step = square.stepAlong(axis);
            for (int back = 0; looks[cell - back * step] != Looks.BLANK; back++) {
                if (lengthFrom(cell - back * step, axis) > back) {
                    return true;
                }
            }
        }
        return false;
    }

    private int lengthFrom(int cell, int axis) {
        int step = square.stepAlong(axis);
        int length = Math.max(listed.longestAt(looks, cell, step), Watchlist.OFFENSIVE.longestAt(looks, cell, step));
        if (length == 0) {
            return 0;
        }
        int owner = board.ownerAt(cell, axis);
        boolean insideOneWord = owner != Board.NOBODY && owner == board.ownerAt(cell + (length - 1) * step, axis);
        return insideOneWord ? 0 : length;
    }
}
