package dev.wordyard.puzzles.print;

import dev.wordyard.puzzles.print.Sheet.Section;
import dev.wordyard.puzzles.print.text.TextLine;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A PDF to be bound: a title page, numbered puzzles, their keys four to a page, and the words that were left out. */
public final class Book {
    private static final float LARGEST_TITLE = 34;
    private static final float SMALLEST_TITLE = 14;
    private static final int TITLE_LINES = 3;
    private static final float LEADING = 1.3f;
    private static final float GAP = 16;
    private static final float CAPTION_SIZE = 9.5f;
    private static final float CAPTION_HEIGHT = 19;
    private static final float LARGEST_KEY_CELL = 30;
    /** A grid whose cells would be smaller has a page to itself. */
    private static final float SMALLEST_KEY_CELL = 6.5f;

    private static final int KEYS_PER_SIDE = 2;

    private final Pdf pdf;
    private final List<? extends Sheet> puzzles;
    private final PrintOptions options;
    private final Margins margins;
    private final boolean fromRight;

    private Book(Pdf pdf, List<? extends Sheet> puzzles, PrintOptions options) {
        this.pdf = pdf;
        this.puzzles = puzzles;
        this.options = options;
        this.fromRight = puzzles.stream().allMatch(puzzle -> puzzle.options().rightToLeft());
        this.margins = Margins.ofBook(fromRight);
    }

    public static byte[] print(List<? extends Sheet> puzzles, PrintOptions options) {
        return Pdf.write(
                options.titleOr(Label.BOOK), options, puzzles, pdf -> new Book(pdf, puzzles, options).addPages());
    }

    private void addPages() {
        if (fromRight) {
            pdf.bindOnTheRight();
        }
        pdf.addPage(margins, this::drawTitle);
        SheetLayout layout = new SheetLayout(pdf, options.paper(), margins, false);
        List<Section> leftOut = new ArrayList<>();
        for (int index = 0; index < puzzles.size(); index++) {
            layout.add(puzzles.get(index), options.numbered(index), false);
            leftOut.add(new Section(options.numbered(index), puzzles.get(index).leftOut()));
        }
        if (options.keys()) {
            addKeys();
        }
        layout.addLists(leftOut, heading(Label.LEFT_OUT));
    }

    private PageHeading heading(Label label) {
        return new PageHeading(pdf, options.text(label), "", options);
    }

    private void drawTitle(Pdf.Page page) {
        String title = options.titleOr(Label.BOOK);
        float longestWord = Stream.of(title.split(" "))
                .map(word -> pdf.bold().width(word, 1))
                .max(Float::compare)
                .orElse(1f);
        float fitting = page.width() / Math.max(longestWord, pdf.bold().width(title, 1) / TITLE_LINES);
        float size = Math.max(SMALLEST_TITLE, Math.min(LARGEST_TITLE, fitting));
        List<TextLine> lines = pdf.bold().wrap(title, size, page.width());
        float baseline = page.top() + (page.bottom() - page.top() - lines.size() * LEADING * size) * 0.38f;
        for (TextLine line : lines) {
            baseline += LEADING * size;
            page.pen().text(line, size, page.left() + (page.width() - line.width(size)) / 2, baseline);
        }
        page.pen().stroke(Pen.GREY, 1);
        page.pen()
                .line(
                        page.left() + page.width() / 3,
                        baseline + size,
                        page.right() - page.width() / 3,
                        baseline + size);
    }

    private void addKeys() {
        for (int next = 0; next < puzzles.size(); ) {
            int first = next;
            int perSide = sharesPage(first) ? KEYS_PER_SIDE : 1;
            do {
                next++;
            } while (next < puzzles.size() && next - first < perSide * perSide && sharesPage(next));
            int end = next;
            pdf.addPage(margins, page -> drawKeys(page, first, end, perSide));
        }
    }

    private boolean sharesPage(int index) {
        Sheet puzzle = puzzles.get(index);
        return share(margins.widthOf(options.paper()), KEYS_PER_SIDE) / Math.max(puzzle.cols(), puzzle.rows())
                >= SMALLEST_KEY_CELL;
    }

    private static float share(float length, int parts) {
        return (length + GAP) / parts - GAP;
    }

    private void drawKeys(Pdf.Page page, int first, int end, int perSide) {
        float top = heading(Label.ANSWER_KEY).drawFollowing(page) + GAP;
        float width = share(page.width(), perSide);
        float height = share(page.bottom() - top, perSide);
        for (int index = first; index < end; index++) {
            int col = (index - first) % perSide;
            int row = (index - first) / perSide;
            float left = page.left() + (fromRight ? perSide - 1 - col : col) * (width + GAP);
            drawKey(page.pen(), index, left, top + row * (height + GAP), width, height);
        }
    }

    private void drawKey(PdfPen pen, int index, float left, float top, float width, float height) {
        Sheet puzzle = puzzles.get(index);
        TextLine caption = pdf.bold()
                .wrap((index + 1) + ". " + puzzle.title(), CAPTION_SIZE, width)
                .get(0);
        pen.text(caption, CAPTION_SIZE, left + (width - caption.width(CAPTION_SIZE)) / 2, top + CAPTION_SIZE);
        float cell =
                Math.min(LARGEST_KEY_CELL, Math.min(width / puzzle.cols(), (height - CAPTION_HEIGHT) / puzzle.rows()));
        puzzle.drawGrid(
                pen, puzzle.frameAt(left + (width - cell * puzzle.cols()) / 2, top + CAPTION_HEIGHT, cell), true);
    }
}
