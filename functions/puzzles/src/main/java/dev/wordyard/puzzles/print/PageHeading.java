package dev.wordyard.puzzles.print;

import java.io.IOException;
import java.util.List;

/** The top of a page: the title, a tag such as the copy's number, and lines for a name and the date. */
final class PageHeading {
    private static final float TITLE_SIZE = 20;
    private static final float LONG_TITLE_SIZE = 13;
    private static final float TEXT_SIZE = 11;
    private static final float LEADING = 1.25f;
    private static final float NAME_LINE_HEIGHT = 30;
    private static final float NAME_SHARE = 0.68f;
    private static final float SPACE = 8;

    private final Pdf pdf;
    private final String title;
    private final PrintOptions options;
    private final float margin;
    private final float width;

    PageHeading(Pdf pdf, String title, PrintOptions options, float margin, float width) {
        this.pdf = pdf;
        this.title = title;
        this.options = options;
        this.margin = margin;
        this.width = width;
    }

    /** Draws the heading of a sheet's first page, and tells where it ends. */
    float drawFirst(Pen pen, String tag, boolean withNameLine) throws IOException {
        boolean brief = pdf.bold().width(title, TITLE_SIZE) <= widthBeside(tag);
        float end = drawTitle(pen, tag, brief ? TITLE_SIZE : LONG_TITLE_SIZE);
        if (!withNameLine) {
            return end + SPACE;
        }
        float baseline = end + NAME_LINE_HEIGHT;
        drawBlank(pen, Label.NAME, margin, margin + NAME_SHARE * width - 2 * SPACE, baseline);
        drawBlank(pen, Label.DATE, margin + NAME_SHARE * width, margin + width, baseline);
        return baseline + SPACE;
    }

    /** The same for a page onto which a list runs over. */
    float drawFollowing(Pen pen, String tag) throws IOException {
        return drawTitle(pen, tag, TEXT_SIZE);
    }

    private float widthBeside(String tag) {
        return width - pdf.regular().width(tag, TEXT_SIZE) - 2 * SPACE;
    }

    private float drawTitle(Pen pen, String tag, float size) throws IOException {
        List<String> lines = pdf.bold().wrap(title, size, widthBeside(tag));
        float firstBaseline = margin + size * Typeface.CAP_HEIGHT;
        for (int line = 0; line < lines.size(); line++) {
            pen.text(lines.get(line), pdf.bold(), size, margin, firstBaseline + line * size * LEADING);
        }
        pen.text(tag, pdf.regular(), TEXT_SIZE, margin + width - pdf.regular().width(tag, TEXT_SIZE), firstBaseline);
        return firstBaseline + (lines.size() - 1) * size * LEADING;
    }

    private void drawBlank(Pen pen, Label label, float left, float right, float baseline) throws IOException {
        String text = options.text(label);
        pen.text(text, pdf.regular(), TEXT_SIZE, left, baseline);
        pen.stroke(Pen.GREY, 0.6f);
        pen.line(left + pdf.regular().width(text, TEXT_SIZE) + SPACE, baseline + 1, right, baseline + 1);
    }
}
