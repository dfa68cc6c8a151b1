package dev.wordyard.puzzles.print;

import dev.wordyard.engine.grid.Cell;
import dev.wordyard.engine.grid.Grid;
import dev.wordyard.engine.grid.Unplaced;
import dev.wordyard.engine.words.Word;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** One copy of a puzzle as print needs it: a grid, and a list to go under it. */
public abstract class Sheet {
    static final String CHECK_BOX = "☐";

    /** Where a grid stands on its page, and the side of its cells. It alone knows on which side column 0 is. */
    record Frame(float left, float top, float cell, int cols, boolean fromRight) {
        /** A place counted in columns from the edge at which rows begin. */
        float x(double col) {
            return (float) (left + (fromRight ? cols - col : col) * cell);
        }

        float y(double row) {
            return (float) (top + row * cell);
        }

        float leftOf(Cell square) {
            return x(square.col() + (fromRight ? 1 : 0));
        }

        /** @param size as a share of a cell, as is the baseline's distance from the cell's top */
        void drawLetters(Pen pen, List<List<String>> rows, float size, float baseline) {
            for (int row = 0; row < rows.size(); row++) {
                List<String> letters = new ArrayList<>(rows.get(row));
                if (fromRight) {
                    Collections.reverse(letters);
                }
                pen.letters(letters, size * cell, left, y(row + baseline), cell);
            }
        }
    }

    /** An entry of a list. The mark, such as a number, hangs in front of the content. */
    record Item(String mark, Content content) {
        Item(String mark, String text) {
            this(mark, new Paragraph(text));
        }
    }

    record Section(String heading, List<Item> items) {}

    private final Label kind;
    private final List<List<String>> letters;
    private final List<Unplaced> unplaced;
    private final PrintOptions options;

    Sheet(Label kind, Grid<String> letters, List<Unplaced> unplaced, PrintOptions options) {
        this.kind = kind;
        this.letters = letters.map(options::cased).rows();
        this.unplaced = unplaced;
        this.options = options;
    }

    abstract void drawGrid(Pen pen, Frame frame, boolean solved);

    /** What the solver is given. */
    abstract List<Section> questions();

    /** What the key lists, beyond its grid and the words left out. */
    abstract List<Section> answers();

    /** The solved grid by rows, with the empty string for a block. */
    public final List<List<String>> letters() {
        return letters;
    }

    public final int leftOutCount() {
        return unplaced.size();
    }

    public final String title() {
        return options.titleOr(kind);
    }

    final PrintOptions options() {
        return options;
    }

    final int rows() {
        return letters.size();
    }

    final int cols() {
        return letters.get(0).size();
    }

    final Frame frameAt(float left, float top, float cell) {
        return new Frame(left, top, cell, cols(), options.rightToLeft());
    }

    final List<Section> key() {
        List<Section> sections = new ArrayList<>(answers());
        sections.add(new Section(options.text(Label.LEFT_OUT), leftOut()));
        return sections;
    }

    final List<Item> leftOut() {
        return unplaced.stream()
                .map(each -> new Item("", options.explain(each)))
                .toList();
    }

    /** Words to choose from, in an order that gives nothing away. */
    final Section wordBank(Label heading, Stream<Word> words) {
        return new Section(
                options.text(heading),
                words.sorted(Comparator.comparingInt(Word::length).thenComparing(Word::key))
                        .map(word -> new Item(CHECK_BOX, options.cased(word.display())))
                        .toList());
    }

    /** The user's own texts. */
    final Stream<String> texts() {
        return Stream.concat(
                Stream.of(title(), options.instructions()),
                Stream.concat(questions().stream(), answers().stream())
                        .flatMap(section -> section.items().stream())
                        .map(item -> item.content().text()));
    }
}
