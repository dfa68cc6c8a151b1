package dev.wordyard.puzzles.print;

import java.util.List;

/**
 * What an item of a list shows beside its mark. Columns know it only by its size and by how it draws itself, so it need
 * not be text. Equal contents are set only once.
 */
interface Content {
    /**
     * The space that a column offers.
     *
     * @param size of the list's type
     * @param tallest the height that no piece may exceed
     * @param fromRight whether the column is read from its right edge
     * @param repeated whether further copies will show the same content
     */
    record Look(float size, float width, float tallest, boolean fromRight, boolean repeated) {}

    /** What is never split between columns. The item's mark has its baseline one type size below the top. */
    record Piece(float height, Drawing drawing) {}

    interface Drawing {
        void draw(PdfPen pen, float left, float top);
    }

    /** The width at which nothing would wrap. */
    float width(Pdf pdf, float size);

    boolean isRightToLeft();

    /** At least one piece. */
    List<Piece> set(Pdf pdf, Look look);

    /** The characters that it prints. */
    String text();
}
