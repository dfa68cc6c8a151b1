package dev.wordyard.puzzles.print;

/** A size of paper, in points. */
public enum Paper {
    A4(595.28f, 841.89f),
    LETTER(612, 792);

    final float width;
    final float height;

    Paper(float width, float height) {
        this.width = width;
        this.height = height;
    }
}
