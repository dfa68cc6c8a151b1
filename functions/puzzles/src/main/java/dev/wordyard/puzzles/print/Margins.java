package dev.wordyard.puzzles.print;

import dev.wordyard.puzzles.print.text.TextLine;
import dev.wordyard.puzzles.print.text.Typeface;

/**
 * The blank edges of a document's pages, in points.
 *
 * @param oddLeft the left margin of an odd page, and the right one of an even page
 * @param numbered whether each page but the first has its number below it
 */
record Margins(float oddLeft, float oddRight, float top, float bottom, boolean numbered) {
    private static final float LOOSE = 42;
    private static final float LARGE_PRINT = 32;
    private static final float BINDING = 54;
    private static final float OUTER = 36;
    private static final float FOLIO_DROP = 22;
    private static final float FOLIO_SIZE = 10;

    static Margins ofLooseSheets(PrintOptions options) {
        float margin = options.largePrint() ? LARGE_PRINT : LOOSE;
        return new Margins(margin, margin, margin, margin, false);
    }

    static Margins ofBook(boolean boundOnTheRight) {
        return new Margins(
                boundOnTheRight ? OUTER : BINDING, boundOnTheRight ? BINDING : OUTER, LOOSE, OUTER + FOLIO_DROP, true);
    }

    float leftOn(int page) {
        return page % 2 == 1 ? oddLeft : oddRight;
    }

    float widthOf(Paper paper) {
        return paper.width - oddLeft - oddRight;
    }

    void drawFolio(Typeface face, Pdf.Page page) {
        if (numbered && page.number() > 1) {
            TextLine folio = face.line(Integer.toString(page.number()));
            page.pen()
                    .text(
                            folio,
                            FOLIO_SIZE,
                            page.left() + (page.width() - folio.width(FOLIO_SIZE)) / 2,
                            page.bottom() + FOLIO_DROP);
        }
    }
}
