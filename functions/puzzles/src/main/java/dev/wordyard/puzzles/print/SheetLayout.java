package dev.wordyard.puzzles.print;

import dev.wordyard.puzzles.print.Sheet.Section;
import java.util.ArrayList;
import java.util.List;

/** Puts a sheet on a new page: its heading, its grid as large as its list allows, and the list, which may run over. */
final class SheetLayout {
    private static final float GAP = 14;
    /** The share of a page's height that one piece of a list may take. */
    private static final float TALLEST_PIECE = 0.5f;

    /**
     * @param textSizes to try for the list, the largest first
     * @param smallestCell to keep a list on the grid's page, cells shrink no further than this
     */
    private record Scale(List<Float> textSizes, float smallestCell, float largestCell) {
        static Scale of(PrintOptions options) {
            return options.largePrint() ? LARGE_PRINT : USUAL;
        }

        float smallestText() {
            return textSizes.get(textSizes.size() - 1);
        }
    }

    private static final Scale USUAL = new Scale(List.of(18f, 16f, 14f, 11.5f, 9.5f), 15, 64);
    private static final Scale LARGE_PRINT = new Scale(List.of(26f, 23f, 20f, 18f, 16f), 24, 110);
    /** A list is set larger only while the grid's cells stay this many times its type size. */
    private static final float CELL_PER_TEXT = 2.2f;
    /** For the last size but one, it is enough that cells stay this many times as large, or as wide as the page allows. */
    private static final float LEAST_CELL_PER_TEXT = 1.8f;

    private final Pdf pdf;
    private final Margins margins;
    private final Columns.Space space;

    /** @param repeated whether the sheets are copies, which share their clues */
    SheetLayout(Pdf pdf, Paper paper, Margins margins, boolean repeated) {
        this.pdf = pdf;
        this.margins = margins;
        this.space = new Columns.Space(margins.widthOf(paper), TALLEST_PIECE * paper.height, repeated);
    }

    /** The area of a page onto which a long list runs over, in squares of its type size. */
    static double capacityOfPage(PrintOptions options) {
        Margins margins = Margins.ofBook(false);
        float size = Scale.of(options).smallestText();
        return margins.widthOf(options.paper())
                * (options.paper().height - margins.top() - margins.bottom())
                / (size * size);
    }

    void add(Sheet sheet, String tag, boolean key) {
        PageHeading heading = new PageHeading(pdf, sheet.title(), tag, sheet.options());
        Scale scale = Scale.of(sheet.options());
        List<Columns> unfinished = new ArrayList<>();
        pdf.addPage(margins, page -> {
            float top = heading.drawFirst(page, key) + GAP;
            float height = page.bottom() - top;
            float largest = Math.min(scale.largestCell(), Math.min(page.width() / sheet.cols(), height / sheet.rows()));
            Columns list = setList(key ? sheet.key() : sheet.questions(), scale, largest, height, sheet.rows());
            float beside = cellBeside(list, height, sheet.rows());
            float cell = beside >= scale.smallestCell() ? Math.min(largest, beside) : largest;
            sheet.drawGrid(
                    page.pen(), sheet.frameAt(page.left() + (page.width() - cell * sheet.cols()) / 2, top, cell), key);
            list.draw(page, top + cell * sheet.rows() + GAP);
            unfinished.add(list);
        });
        runOver(unfinished.get(0), heading);
    }

    /** Lists without a grid, on pages of their own. */
    void addLists(List<Section> sections, PageHeading heading) {
        runOver(new Columns(pdf, sections, USUAL.smallestText(), space), heading);
    }

    private void runOver(Columns list, PageHeading heading) {
        while (!list.isFinished()) {
            pdf.addPage(margins, page -> list.draw(page, heading.drawFollowing(page) + GAP));
        }
    }

    /** In the largest type that leaves the grid enough of the page. */
    private Columns setList(List<Section> sections, Scale scale, float largestCell, float height, int rows) {
        List<Float> sizes = scale.textSizes();
        for (int index = 0; index < sizes.size() - 1; index++) {
            float size = sizes.get(index);
            float wanted =
                    index < sizes.size() - 2 ? CELL_PER_TEXT * size : Math.min(largestCell, LEAST_CELL_PER_TEXT * size);
            if (wanted <= largestCell && mightFit(sections, size, height - wanted * rows)) {
                Columns list = new Columns(pdf, sections, size, space);
                if (cellBeside(list, height, rows) >= wanted) {
                    return list;
                }
            }
        }
        return new Columns(pdf, sections, scale.smallestText(), space);
    }

    /** Whether the list's area alone allows it, which spares setting a long list in every size. */
    private boolean mightFit(List<Section> sections, float size, float height) {
        double length = sections.stream()
                .flatMap(section -> section.items().stream())
                .mapToDouble(item -> item.content().width(pdf, size))
                .sum();
        return length * size <= height * space.width();
    }

    private static float cellBeside(Columns list, float height, int rows) {
        return (height - GAP - list.heightNeeded(height) - 1) / rows;
    }
}
