package dev.wordyard.puzzles.print;

import dev.wordyard.puzzles.print.text.TextLine;
import dev.wordyard.puzzles.print.text.Typeface;
import java.util.List;

/** The top of a page: the title, a tag such as the copy's number, lines for a name and the date, and instructions. */
final class PageHeading {
    private static final float SMALLEST_TEXT = 9;
    private static final float LEADING = 1.3f;
    private static final float NAME_LINE_HEIGHT = 30;
    private static final float NAME_SHARE = 0.68f;
    private static final float SPACE = 8;
    private static final int MOST_LINES = 3;

    private final Pdf pdf;
    private final String title;
    private final String tag;
    private final PrintOptions options;
    private final float titleSize;
    private final float textSize;

    PageHeading(Pdf pdf, String title, String tag, PrintOptions options) {
        this.pdf = pdf;
        this.title = title;
        this.tag = tag;
        this.options = options;
        this.titleSize = options.largePrint() ? 26 : 20;
        this.textSize = options.largePrint() ? 16 : 11;
    }

    /** Draws the heading of a sheet's first page, and tells where it ends. A key has only the title and the tag. */
    float drawFirst(Pdf.Page page, boolean key) {
        float room = widthBesideTag(page);
        float size =
                pdf.bold().width(title, titleSize) <= room ? titleSize : fitting(pdf.bold(), title, textSize + 2, room);
        float end = drawTitle(page, pdf.bold().wrap(title, size, room), size);
        if (!key && options.nameLine()) {
            end += NAME_LINE_HEIGHT;
            float middle = page.left() + NAME_SHARE * page.width();
            drawBlank(page, Label.NAME, page.left(), middle - 2 * SPACE, end);
            drawBlank(page, Label.DATE, middle, page.right(), end);
        }
        if (!key && !options.instructions().isEmpty()) {
            String text = options.instructions();
            size = fitting(pdf.regular(), text, textSize + 1, page.width());
            end = drawLines(
                    page,
                    pdf.regular().wrap(text, size, page.width()),
                    size,
                    end + SPACE + LEADING * size,
                    Typeface.isRightToLeft(text));
        }
        return end + SPACE;
    }

    /** The same for a page onto which a list runs over. It has only the first line of a long title. */
    float drawFollowing(Pdf.Page page) {
        return drawTitle(
                page, pdf.bold().wrap(title, textSize, widthBesideTag(page)).subList(0, 1), textSize);
    }

    /** A long text is set smaller, to leave the grid its room. */
    private static float fitting(Typeface face, String text, float size, float room) {
        return Math.max(SMALLEST_TEXT, Math.min(size, MOST_LINES * room / face.width(text, 1)));
    }

    private float widthBesideTag(Pdf.Page page) {
        return page.width() - pdf.regular().width(tag, textSize) - 2 * SPACE;
    }

    private float drawTitle(Pdf.Page page, List<TextLine> lines, float size) {
        boolean fromRight = Typeface.isRightToLeft(title);
        float baseline = page.top() + size * Typeface.CAP_HEIGHT;
        float end = drawLines(page, lines, size, baseline, fromRight);
        drawLines(page, List.of(pdf.regular().line(tag)), textSize, baseline, !fromRight);
        return end;
    }

    /** Tells the last baseline. */
    private static float drawLines(Pdf.Page page, List<TextLine> lines, float size, float baseline, boolean fromRight) {
        for (int index = 0; index < lines.size(); index++) {
            TextLine line = lines.get(index);
            page.pen()
                    .text(
                            line,
                            size,
                            fromRight ? page.right() - line.width(size) : page.left(),
                            baseline + index * size * LEADING);
        }
        return baseline + (lines.size() - 1) * size * LEADING;
    }

    private void drawBlank(Pdf.Page page, Label label, float left, float right, float baseline) {
        TextLine text = pdf.regular().line(options.text(label));
        page.pen().text(text, textSize, left, baseline);
        page.pen().stroke(Pen.GREY, 0.6f);
        page.pen().line(left + text.width(textSize) + SPACE, baseline + 1, right, baseline + 1);
    }
}
