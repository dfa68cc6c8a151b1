package dev.wordyard.puzzles.print;

import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.graphics.form.PDFormXObject;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAppearanceStream;

/** A document being written, with its two typefaces. */
final class Pdf implements Closeable {
    /** Lines of regular text, the first of which has its baseline at the origin. */
    record Paragraph(List<String> lines, float size, float leading) {}

    private final PDDocument document = new PDDocument();
    private final Paper paper;
    private final Typeface regular = new Typeface(document, "DejaVuSans.ttf");
    private final Typeface bold = new Typeface(document, "DejaVuSans-Bold.ttf");
    private final Map<Paragraph, PDFormXObject> stamps = new HashMap<>();

    Pdf(String title, PrintOptions options) throws IOException {
        this.paper = options.paper();
        document.getDocumentInformation().setTitle(title);
        document.getDocumentInformation().setCreator("Wordyard");
        document.getDocumentCatalog().setLanguage(options.language().code());
        // The default is the time, and then one seed would not give one file.
        document.setDocumentId(0L);
    }

    Typeface regular() {
        return regular;
    }

    Typeface bold() {
        return bold;
    }

    Pen newPage() throws IOException {
        PDPage page = new PDPage(new PDRectangle(paper.width, paper.height));
        document.addPage(page);
        return new Pen(new PDPageContentStream(document, page), paper.height);
    }

    /** A paragraph is stored once however many copies show it, which keeps long clues from swelling the file. */
    PDFormXObject stampOf(Paragraph paragraph) throws IOException {
        PDFormXObject stamp = stamps.get(paragraph);
        if (stamp == null) {
            stamp = engrave(paragraph);
            stamps.put(paragraph, stamp);
        }
        return stamp;
    }

    private PDFormXObject engrave(Paragraph paragraph) throws IOException {
        // Of PDFBox's forms only this kind can be written with a font that is to be subset.
        PDAppearanceStream stamp = new PDAppearanceStream(document);
        float height = paragraph.leading() * (paragraph.lines().size() + 1);
        stamp.setResources(new PDResources());
        stamp.setBBox(new PDRectangle(-paragraph.size(), paragraph.leading() - height, paper.width, height));
        try (PDPageContentStream stream =
                new PDPageContentStream(document, stamp, stamp.getStream().createOutputStream(COSName.FLATE_DECODE))) {
            Pen pen = new Pen(stream, 0);
            for (int line = 0; line < paragraph.lines().size(); line++) {
                pen.text(paragraph.lines().get(line), regular, paragraph.size(), 0, line * paragraph.leading());
            }
        }
        return stamp;
    }

    byte[] bytes() throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        document.save(file);
        return file.toByteArray();
    }

    @Override
    public void close() throws IOException {
        document.close();
    }
}
