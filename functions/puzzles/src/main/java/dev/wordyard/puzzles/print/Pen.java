package dev.wordyard.puzzles.print;

import java.util.List;

/** Draws a grid in greys, on a page or in a picture, measuring from the top left corner. */
interface Pen {
    float BLACK = 0;
    float GREY = 0.4f;

    /** Sets the look of the lines and boxes that follow. Lines have round ends. */
    void stroke(float grey, float width);

    void line(float fromX, float fromY, float toX, float toY);

    void box(float left, float top, float width, float height);

    void shade(float grey, float left, float top, float side);

    /** A row of letters from left to right, each in the middle of its cell. An empty one leaves its cell blank. */
    void letters(List<String> letters, float size, float left, float baseline, float cellWidth);

    /** A number that starts at x, or else ends there. */
    void number(int number, float size, float x, float baseline, boolean endsThere);
}
