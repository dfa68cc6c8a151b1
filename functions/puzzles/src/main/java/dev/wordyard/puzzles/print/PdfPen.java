package dev.wordyard.puzzles.print;

import dev.wordyard.puzzles.print.text.TextLine;
import dev.wordyard.puzzles.print.text.TextLine.Glyph;
import dev.wordyard.puzzles.print.text.Typeface;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;

/** Writes a page's drawing operators. PDFBox's own writer takes text, and so cannot place a shaped glyph. */
final class PdfPen implements Pen {
    /** The outline that makes a glyph bold, as a share of the font size. */
    private static final float THICKENING = 0.03f;

    private final StringBuilder content = new StringBuilder("1 J\n");
    private final Typeface face;
    private final float pageHeight;

    PdfPen(Typeface face, float pageHeight) {
        this.face = face;
        this.pageHeight = pageHeight;
    }

    void text(TextLine line, float size, float left, float baseline) {
        List<Glyph> glyphs = line.glyphs();
        int start = 0;
        for (int end = 1; end <= glyphs.size(); end++) {
            if (end == glyphs.size() || !lookAlike(glyphs.get(start), glyphs.get(end))) {
                show(glyphs.subList(start, end), size, left, baseline);
                start = end;
            }
        }
        for (TextLine.Emoji emoji : line.emoji()) {
            float side = size * TextLine.Emoji.SIDE / TextLine.UNITS_PER_EM;
            picture(emoji.name(), left + emoji.x() * size / TextLine.UNITS_PER_EM, baseline - size, side);
        }
    }

    void picture(String name, float left, float top, float side) {
        operator("q");
        operator("cm /" + name + " Do Q", side, 0, 0, side, left, pageHeight - top - side);
    }

    private static boolean lookAlike(Glyph one, Glyph other) {
        return one.font().equals(other.font()) && one.thickened() == other.thickened();
    }

    private void show(List<Glyph> glyphs, float size, float left, float baseline) {
        Glyph first = glyphs.get(0);
        if (first.thickened()) {
            operator("q 2 Tr 0 G 1 j");
            operator("w", THICKENING * size);
        }
        content.append("BT /").append(first.font().resourceName()).append(' ');
        operator("Tf", size);
        operator("Td", left + first.x() * size / TextLine.UNITS_PER_EM, pageHeight - baseline);
        content.append("[<");
        int x = first.x();
        int rise = 0;
        for (Glyph glyph : glyphs) {
            if (glyph.rise() != rise) {
                rise = glyph.rise();
                operator(">]TJ");
                operator("Ts [<", rise * size / TextLine.UNITS_PER_EM);
            }
            if (glyph.x() != x) {
                content.append('>').append(x - glyph.x()).append('<');
            }
            content.append(HexFormat.of().toHexDigits((short) glyph.id()));
            x = glyph.x() + glyph.width();
        }
        content.append(">]TJ").append(rise == 0 ? "" : " 0 Ts");
        operator(first.thickened() ? " ET Q" : " ET");
    }

    /** Draws something that the document stores once, with its origin at the given point. */
    void stamp(String name, float left, float top) {
        operator("q");
        operator("cm /" + name + " Do Q", 1, 0, 0, 1, left, pageHeight - top);
    }

    @Override
    public void letters(List<String> letters, float size, float left, float baseline, float cellWidth) {
        // The size is rounded first, or its error would add up along the row.
        float written = Decimals.round(size);
        text(TextLine.inCells(letters.stream().map(face::line).toList(), cellWidth / written), written, left, baseline);
    }

    @Override
    public void number(int number, float size, float x, float baseline, boolean endsThere) {
        TextLine line = face.line(Integer.toString(number));
        text(line, size, endsThere ? x - line.width(size) : x, baseline);
    }

    @Override
    public void stroke(float grey, float width) {
        operator("G", grey);
        operator("w", width);
    }

    @Override
    public void line(float fromX, float fromY, float toX, float toY) {
        operator("m", fromX, pageHeight - fromY);
        operator("l S", toX, pageHeight - toY);
    }

    @Override
    public void box(float left, float top, float width, float height) {
        operator("re S", left, pageHeight - top - height, width, height);
    }

    @Override
    public void shade(float grey, float left, float top, float side) {
        operator("g", grey);
        operator("re f 0 g", left, pageHeight - top - side, side, side);
    }

    private void operator(String name, float... operands) {
        for (float operand : operands) {
            content.append(Decimals.of(operand)).append(' ');
        }
        content.append(name).append('\n');
    }

    byte[] bytes() {
        return content.toString().getBytes(StandardCharsets.US_ASCII);
    }
}
