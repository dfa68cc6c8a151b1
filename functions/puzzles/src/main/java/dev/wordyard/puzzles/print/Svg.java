package dev.wordyard.puzzles.print;

import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A grid alone as a picture, for a teacher's own worksheet. Its letters stay text, in the reader's own fonts. */
public final class Svg implements Pen {
    public static final String MEDIA_TYPE = "image/svg+xml";

    private static final float CELL = 36;
    private static final float MARGIN = 5;
    /** XML has no way to write these. */
    private static final Pattern NOT_XML = Pattern.compile("[\\p{Cc}\\uFFFE\\uFFFF]");

    private final StringBuilder shapes = new StringBuilder();
    private String stroke = "";

    private Svg() {}

    public static byte[] of(Sheet sheet, boolean solved) {
        Svg svg = new Svg();
        sheet.drawGrid(svg, sheet.frameAt(MARGIN, MARGIN, CELL), solved);
        String size = fill(
                "width=\"%s\" height=\"%s\" viewBox=\"0 0 %1$s %2$s\"",
                sheet.cols() * CELL + 2 * MARGIN, sheet.rows() * CELL + 2 * MARGIN);
        return ("<svg xmlns=\"http://www.w3.org/2000/svg\" " + size
                        + " font-family=\"DejaVu Sans, Verdana, sans-serif\" text-anchor=\"middle\" stroke-linecap=\"round\">\n"
                        + "<title>" + escaped(sheet.title()) + "</title>\n"
                        + "<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n"
                        + svg.shapes + "</svg>\n")
                .getBytes(StandardCharsets.UTF_8);
    }

    @Override
    public void stroke(float grey, float width) {
        stroke = fill(" stroke=\"" + colour(grey) + "\" stroke-width=\"%s\"/>\n", width);
    }

    @Override
    public void line(float fromX, float fromY, float toX, float toY) {
        shapes.append(fill("<path d=\"M%s %sL%s %s\"", fromX, fromY, toX, toY)).append(stroke);
    }

    @Override
    public void box(float left, float top, float width, float height) {
        shapes.append(rectangle(left, top, width, height, "none")).append(stroke);
    }

    @Override
    public void shade(float grey, float left, float top, float side) {
        shapes.append(rectangle(left, top, side, side, colour(grey))).append("/>\n");
    }

    private static String rectangle(float left, float top, float width, float height, String colour) {
        return fill(
                "<rect x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\" fill=\"" + colour + "\"", left, top, width, height);
    }

    @Override
    public void letters(List<String> letters, float size, float left, float baseline, float cellWidth) {
        for (int col = 0; col < letters.size(); col++) {
            if (!letters.get(col).isEmpty()) {
                text(letters.get(col), "", size, left + (col + 0.5f) * cellWidth, baseline);
            }
        }
    }

    @Override
    public void number(int number, float size, float x, float baseline, boolean endsThere) {
        text(Integer.toString(number), " text-anchor=\"" + (endsThere ? "end" : "start") + "\"", size, x, baseline);
    }

    private void text(String text, String anchor, float size, float x, float baseline) {
        shapes.append(fill("<text x=\"%s\" y=\"%s\" font-size=\"%s\"" + anchor + ">", x, baseline, size))
                .append(escaped(text))
                .append("</text>\n");
    }

    private static String fill(String template, float... lengths) {
        return template.formatted(IntStream.range(0, lengths.length)
                .mapToObj(at -> Decimals.of(lengths[at]))
                .toArray());
    }

    private static String colour(float grey) {
        return "#" + HexFormat.of().toHexDigits((byte) Math.round(grey * 255)).repeat(3);
    }

    private static String escaped(String text) {
        return NOT_XML.matcher(text)
                .replaceAll("")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;");
    }
}
