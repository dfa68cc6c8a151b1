package dev.wordyard.puzzles.print;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.graphics.form.PDFormXObject;
import org.apache.pdfbox.util.Matrix;

/** Draws on a page in greys, measuring in points from its top left corner. */
final class Pen implements Closeable {
    static final float BLACK = 0;
    static final float GREY = 0.4f;

    private static final int ROUND_ENDS = 1;
    private static final float UNITS_PER_EM = 1000;

    private final PDPageContentStream stream;
    private final float pageHeight;

    Pen(PDPageContentStream stream, float pageHeight) {
        this.stream = stream;
        this.pageHeight = pageHeight;
    }

    void text(String text, Typeface face, float size, float left, float baseline) throws IOException {
        beginText(face, size, left, baseline);
        stream.showText(face.printable(text));
        stream.endText();
    }

    /** A row of letters, each in the middle of its cell. An empty one leaves its cell blank. */
    void letters(List<String> letters, Typeface face, float size, float left, float baseline, float cellWidth)
            throws IOException {
        List<Object> run = new ArrayList<>();
        float gap = 0;
        for (String letter : letters) {
            float margin = (cellWidth - face.width(letter, size)) / 2;
            gap += margin;
            if (!letter.isEmpty()) {
                run.add(-gap * UNITS_PER_EM / size);
                run.add(face.printable(letter));
                gap = 0;
            }
            gap += margin;
        }
        beginText(face, size, left, baseline);
        stream.showTextWithPositioning(run.toArray());
        stream.endText();
    }

    private void beginText(Typeface face, float size, float left, float baseline) throws IOException {
        stream.beginText();
        stream.setFont(face.font(), size);
        stream.newLineAtOffset(left, pageHeight - baseline);
    }

    void stamp(PDFormXObject stamp, float left, float baseline) throws IOException {
        stream.saveGraphicsState();
        stream.transform(Matrix.getTranslateInstance(left, pageHeight - baseline));
        stream.drawForm(stamp);
        stream.restoreGraphicsState();
    }

    /** Sets the look of the lines and boxes that follow. */
    void stroke(float grey, float width) throws IOException {
        stream.setStrokingColor(grey);
        stream.setLineWidth(width);
        stream.setLineCapStyle(ROUND_ENDS);
    }

    void line(float fromX, float fromY, float toX, float toY) throws IOException {
        stream.moveTo(fromX, pageHeight - fromY);
        stream.lineTo(toX, pageHeight - toY);
        stream.stroke();
    }

    void box(float left, float top, float width, float height) throws IOException {
        stream.addRect(left, pageHeight - top - height, width, height);
        stream.stroke();
    }

    void shade(float grey, float left, float top, float side) throws IOException {
        stream.setNonStrokingColor(grey);
        stream.addRect(left, pageHeight - top - side, side, side);
        stream.fill();
        stream.setNonStrokingColor(BLACK);
    }

    @Override
    public void close() throws IOException {
        stream.close();
    }
}
