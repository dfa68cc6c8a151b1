package dev.wordyard.puzzles.print;

import dev.wordyard.engine.grid.Unplaced;
import java.io.IOException;
import java.util.List;

/** One copy of a puzzle as print needs it: a grid, and a list to go under it. */
public abstract class Sheet {
    /** Where a grid stands on its page, and the side of its cells. */
    record Frame(float left, float top, float cell) {
        float x(double col) {
            return (float) (left + col * cell);
        }

        float y(double row) {
            return (float) (top + row * cell);
        }
    }

    /** An entry of a list. The mark, such as a number, hangs in front of the text. */
    record Item(String mark, String text) {}

    record Section(String heading, List<Item> items) {}

    Sheet() {}

    abstract Label kind();

    abstract int rows();

    abstract int cols();

    abstract void drawGrid(Pdf pdf, Pen pen, Frame frame, boolean solved) throws IOException;

    /** What the solver is given. */
    abstract List<Section> questions();

    /** What the key lists, beyond its grid. */
    abstract List<Section> answers();

    abstract List<Unplaced> unplaced();
}
