package dev.wordyard.library.documents;

import dev.wordyard.core.ErrorCode;
import dev.wordyard.library.files.Unreadable;
import java.io.IOException;
import java.io.Writer;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.pdfbox.contentstream.operator.Operator;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDFontDescriptor;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;

/** Collects a PDF's lines in the order in which they were drawn, which keeps columns apart. */
final class PdfLines extends PDFTextStripper {
    private static final int MAX_OPERATORS = 10_000_000;
    // "Medi" and "CMBX" are the bold faces of TeX.
    private static final Pattern BOLD_NAME = Pattern.compile("(?i:bold|black|heavy|demi)|-Medi(?!um)|CMBX|SFBX");
    private static final Pattern ITALIC_NAME = Pattern.compile("(?i:ital|oblique)|It$|CMTI|SFTI");

    private record Face(boolean bold, boolean italic) {}

    private final List<PdfLine> lines = new ArrayList<>();
    private final List<TextPosition> glyphs = new ArrayList<>();
    private final IdentityHashMap<PDFont, Face> faces = new IdentityHashMap<>();
    private Passage current = new Passage();
    private int operators;
    private int characters;

    private PdfLines() {}

    static List<PdfLine> of(PDDocument document) throws IOException {
        PdfLines collector = new PdfLines();
        collector.writeText(document, Writer.nullWriter());
        return PdfCells.intoRows(collector.lines);
    }

    /** Forms that draw each other can make a small file endless. */
    @Override
    protected void processOperator(Operator operator, List<COSBase> operands) throws IOException {
        if (++operators > MAX_OPERATORS) {
            throw new Unreadable(ErrorCode.ARCHIVE_TOO_LARGE, "This PDF is too complex to read. Send a part of it.");
        }
        super.processOperator(operator, operands);
    }

    @Override
    protected void processTextPosition(TextPosition glyph) {
        DocumentReader.checkLength(++characters * 4L / 5);
        super.processTextPosition(glyph);
    }

    @Override
    protected void writeString(String word, List<TextPosition> positions) {
        for (TextPosition glyph : positions) {
            String text = glyph.getUnicode();
            if (text.isBlank()) {
                current.append(glyphs.isEmpty() ? "" : " ");
                continue;
            }
            // A gap of more than a letter's height and a half starts a table's next cell.
            if (!glyphs.isEmpty()
                    && glyph.getXDirAdj() - rightOf(glyphs.get(glyphs.size() - 1)) > 1.5 * sizeOf(glyph)) {
                writeLineSeparator();
            }
            Face face = faces.computeIfAbsent(glyph.getFont(), PdfLines::faceOf);
            boolean ligature = text.charAt(0) >= '\uFB00' && text.charAt(0) <= '\uFB06';
            current.append(
                    ligature ? Normalizer.normalize(text, Normalizer.Form.NFKC) : text, face.bold(), face.italic());
            glyphs.add(glyph);
        }
    }

    @Override
    protected void writeWordSeparator() {
        current.append(glyphs.isEmpty() ? "" : " ");
    }

    @Override
    protected void writeLineSeparator() {
        if (!glyphs.isEmpty()) {
            TextPosition middle = glyphs.get(glyphs.size() / 2);
            float left = glyphs.get(0).getXDirAdj();
            float right = rightOf(glyphs.get(glyphs.size() - 1));
            lines.add(new PdfLine(current, getCurrentPageNo(), left, right, middle.getYDirAdj(), sizeOf(middle)));
        }
        glyphs.clear();
        current = new Passage();
    }

    @Override
    protected void endPage(PDPage page) {
        writeLineSeparator();
    }

    private static float rightOf(TextPosition glyph) {
        return glyph.getXDirAdj() + glyph.getWidthDirAdj();
    }

    private static float sizeOf(TextPosition glyph) {
        return Math.abs(glyph.getYScale());
    }

    private static Face faceOf(PDFont font) {
        String name = String.valueOf(font.getName());
        PDFontDescriptor descriptor = font.getFontDescriptor();
        boolean heavy = descriptor != null && (descriptor.getFontWeight() >= 600 || descriptor.isForceBold());
        boolean slanted = descriptor != null && descriptor.isItalic();
        return new Face(
                heavy || BOLD_NAME.matcher(name).find(),
                slanted || ITALIC_NAME.matcher(name).find());
    }
}
