package dev.wordyard.library.documents;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes one line of each row of a PDF's tables, with tabs between its cells, even where the cells wrap. */
final class PdfCells {
    private static final int MAX_TERM_CHARACTERS = 40;
    private static final int MAX_ROW_HEIGHT = 6;

    private final List<PdfLine> rows = new ArrayList<>();
    /** The piece drawn last, when it is a row's second cell or a later one. */
    private @Nullable PdfLine openCell;

    private PdfCells() {}

    static List<PdfLine> intoRows(List<PdfLine> pieces) {
        PdfCells cells = new PdfCells();
        pieces.forEach(cells::add);
        return cells.rows;
    }

    private void add(PdfLine piece) {
        boolean wraps = openCell != null && isBelow(openCell, piece);
        openCell = null;
        if (wraps) {
            extendLast(" ", piece);
            openCell = piece;
        } else if (!rows.isEmpty() && isBeside(last(), piece)) {
            gatherWrappedCell(piece);
            extendLast("\t", piece);
            openCell = piece;
        } else {
            rows.add(piece);
        }
    }

    /** The lines that stand beside the next cell, or lower, were one cell. */
    private void gatherWrappedCell(PdfLine next) {
        while (rows.size() > 1) {
            PdfLine above = rows.get(rows.size() - 2);
            if (!isBelow(above, last())
                    || above.right() > next.left()
                    || above.baseline() < next.baseline() - 0.8 * next.size()) {
                return;
            }
            extendLast(" ", rows.remove(rows.size() - 1));
        }
    }

    private static boolean isBelow(PdfLine above, PdfLine piece) {
        float drop = piece.baseline() - above.baseline();
        return above.page() == piece.page()
                && Math.abs(piece.left() - above.left()) < 2
                && drop > 0
                && drop < 1.7 * piece.size();
    }

    private static boolean isBeside(PdfLine row, PdfLine piece) {
        float offset = Math.abs(piece.baseline() - row.baseline()) / piece.size();
        boolean level = offset < 0.3
                || (offset < MAX_ROW_HEIGHT
                        && piece.baseline() < row.baseline() + 0.8 * piece.size()
                        && row.passage().length() <= MAX_TERM_CHARACTERS);
        return row.page() == piece.page() && piece.left() > row.right() && level;
    }

    private void extendLast(String between, PdfLine piece) {
        PdfLine row = last();
        row.passage().trimEnd(0);
        row.passage().append(between).append(piece.passage());
        float right = Math.max(row.right(), piece.right());
        rows.set(
                rows.size() - 1, new PdfLine(row.passage(), row.page(), row.left(), right, row.baseline(), row.size()));
    }

    private PdfLine last() {
        return rows.get(rows.size() - 1);
    }
}
