package dev.wordyard.puzzles.print;

import dev.wordyard.puzzles.print.Sheet.Frame;
import dev.wordyard.puzzles.print.Sheet.Item;
import dev.wordyard.puzzles.print.Sheet.Section;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** Lays out a PDF: every copy's worksheet, and after them every copy's key, each starting on a page of its own. */
public final class Booklet {
    private static final float MARGIN = 42;
    private static final float GAP = 14;
    private static final float LARGEST_CELL = 36;
    /** To keep a list on the grid's page, cells shrink no further than this. */
    private static final float SMALLEST_CELL = 15;

    private static final float COMFORTABLE_CELL = 21;
    private static final float LARGE_TEXT = 11.5f;
    private static final float SMALL_TEXT = 9.5f;

    private final Pdf pdf;
    private final PrintOptions options;
    private final PageHeading heading;
    private final float width;
    private final float bottom;

    private Booklet(Pdf pdf, String title, PrintOptions options) {
        this.pdf = pdf;
        this.options = options;
        this.width = options.paper().width - 2 * MARGIN;
        this.bottom = options.paper().height - MARGIN;
        this.heading = new PageHeading(pdf, title, options, MARGIN, width);
    }

    /** The PDF of one or more copies of a puzzle. */
    public static byte[] print(List<? extends Sheet> copies, PrintOptions options) {
        String title = options.titleOr(copies.get(0).kind());
        try (Pdf pdf = new Pdf(title, options)) {
            Booklet booklet = new Booklet(pdf, title, options);
            for (boolean key : List.of(false, true)) {
                for (int copy = 0; copy < copies.size(); copy++) {
                    String number = copies.size() > 1 ? options.text(Label.COPY) + " " + (copy + 1) : "";
                    booklet.add(copies.get(copy), number, key);
                }
            }
            return pdf.bytes();
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    private void add(Sheet sheet, String number, boolean key) throws IOException {
        String tag = key ? options.text(Label.ANSWER_KEY) + (number.isEmpty() ? "" : " · " + number) : number;
        Columns list;
        try (Pen pen = pdf.newPage()) {
            float top = heading.drawFirst(pen, tag, !key) + GAP;
            list = setList(sheet, key ? keySections(sheet) : sheet.questions(), top);
            float cell = cellSize(sheet, list, top);
            sheet.drawGrid(pdf, pen, new Frame(MARGIN + (width - cell * sheet.cols()) / 2, top, cell), key);
            float listTop = top + cell * sheet.rows() + GAP;
            list.draw(pen, MARGIN, listTop, bottom - listTop);
        }
        while (!list.isFinished()) {
            try (Pen pen = pdf.newPage()) {
                float top = heading.drawFollowing(pen, tag) + GAP;
                list.draw(pen, MARGIN, top, bottom - top);
            }
        }
    }

    private List<Section> keySections(Sheet sheet) {
        List<Section> sections = new ArrayList<>(sheet.answers());
        sections.add(new Section(
                options.text(Label.LEFT_OUT),
                sheet.unplaced().stream()
                        .map(each -> new Item("", options.explain(each)))
                        .toList()));
        return sections;
    }

    /** In large type, if that leaves the grid enough of the page. */
    private Columns setList(Sheet sheet, List<Section> sections, float top) {
        Columns large = new Columns(pdf, sections, LARGE_TEXT, width);
        boolean fits = cellBeside(large, sheet, top) >= Math.min(COMFORTABLE_CELL, width / sheet.cols());
        return fits ? large : new Columns(pdf, sections, SMALL_TEXT, width);
    }

    /** Small enough to leave the whole list room on the page, or else as large as the page allows. */
    private float cellSize(Sheet sheet, Columns list, float top) {
        float largest = Math.min(LARGEST_CELL, Math.min(width / sheet.cols(), (bottom - top) / sheet.rows()));
        float beside = cellBeside(list, sheet, top);
        return beside >= SMALLEST_CELL ? Math.min(largest, beside) : largest;
    }

    private float cellBeside(Columns list, Sheet sheet, float top) {
        return (bottom - top - GAP - list.heightNeeded() - 1) / sheet.rows();
    }
}
