package dev.wordyard.puzzles.print;

import dev.wordyard.puzzles.print.text.Fonts;
import dev.wordyard.puzzles.print.text.Typeface;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.common.PDStream;
import org.apache.pdfbox.pdmodel.graphics.form.PDFormXObject;
import org.apache.pdfbox.pdmodel.interactive.viewerpreferences.PDViewerPreferences;

/** A document being written, with its two typefaces. */
final class Pdf {
    /** A page being drawn, and the part of it that lies within the margins. */
    record Page(PdfPen pen, int number, float left, float top, float width, float bottom) {
        float right() {
            return left + width;
        }
    }

    private final PDDocument document;
    private final Paper paper;
    private final Fonts fonts;
    private final EmbeddedPictures pictures;
    // All pages share their resources, and so do all stamps: a list for each would be a large part of the file.
    private final PDResources pageResources = new PDResources();
    private final PDResources stampResources = new PDResources();
    private final Map<Object, List<Content.Piece>> settings = new HashMap<>();
    private int stamps;

    private Pdf(PDDocument document, PrintOptions options, List<? extends Sheet> sheets) {
        this.document = document;
        this.paper = options.paper();
        this.pictures = new EmbeddedPictures(document, options);
        this.fonts = new Fonts(
                document,
                sheets.get(0).options().wordLanguage(),
                sheets.stream().distinct().flatMap(Sheet::texts),
                pictures::useEmoji);
    }

    /** The file that the author draws of the sheets. */
    static byte[] write(String title, PrintOptions options, List<? extends Sheet> sheets, Consumer<Pdf> author) {
        try (PDDocument document = new PDDocument()) {
            document.getDocumentInformation().setTitle(title);
            document.getDocumentInformation().setCreator("Wordyard");
            document.getDocumentCatalog().setLanguage(options.language().code());
            // The default is the time, and then one seed would not give one file.
            document.setDocumentId(0L);
            Pdf pdf = new Pdf(document, options, sheets);
            author.accept(pdf);
            byte[] file = pdf.bytes();
            PrintSize.requireSendable(file.length);
            return file;
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    EmbeddedPictures pictures() {
        return pictures;
    }

    Typeface regular() {
        return fonts.regular();
    }

    Typeface bold() {
        return fonts.bold();
    }

    /** Tells a viewer to show facing pages from the right. */
    void bindOnTheRight() {
        PDViewerPreferences preferences = new PDViewerPreferences(new COSDictionary());
        preferences.setReadingDirection(PDViewerPreferences.READING_DIRECTION.R2L);
        document.getDocumentCatalog().setViewerPreferences(preferences);
    }

    void addPage(Margins margins, Consumer<Page> author) {
        int number = document.getNumberOfPages() + 1;
        PdfPen pen = new PdfPen(regular(), paper.height);
        Page area = new Page(
                pen,
                number,
                margins.leftOn(number),
                margins.top(),
                margins.widthOf(paper),
                paper.height - margins.bottom());
        author.accept(area);
        margins.drawFolio(regular(), area);
        PDPage page = new PDPage(new PDRectangle(paper.width, paper.height));
        page.setResources(pageResources);
        page.setContents(streamOf(pen));
        document.addPage(page);
    }

    /** Sets the content once for each look, however many copies show it. */
    List<Content.Piece> set(Content content, Content.Look look) {
        return look.repeated()
                ? settings.computeIfAbsent(List.of(content, look), key -> content.set(this, look))
                : content.set(this, look);
    }

    /** A piece that is stored once however often it is drawn, which keeps long clues from swelling the file. */
    Content.Piece stamped(Content.Piece piece) {
        List<String> name = new ArrayList<>();
        return new Content.Piece(piece.height(), (pen, left, top) -> {
            // Not before it is drawn, since a list is set in several sizes and only one of them is used.
            if (name.isEmpty()) {
                name.add(engrave(piece));
            }
            pen.stamp(name.get(0), left, top);
        });
    }

    private String engrave(Content.Piece piece) {
        PdfPen pen = new PdfPen(regular(), 0);
        piece.drawing().draw(pen, 0, 0);
        PDFormXObject stamp = new PDFormXObject(streamOf(pen));
        stamp.setResources(stampResources);
        // A page's size on every side of the origin clips nothing.
        stamp.setBBox(new PDRectangle(-paper.width, -paper.height, 2 * paper.width, 2 * paper.height));
        String name = "S" + stamps++;
        pageResources.put(COSName.getPDFName(name), stamp);
        return name;
    }

    private PDStream streamOf(PdfPen pen) {
        PDStream stream = new PDStream(document);
        try (OutputStream content = stream.createOutputStream(COSName.FLATE_DECODE)) {
            content.write(pen.bytes());
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return stream;
    }

    private byte[] bytes() throws IOException {
        fonts.saveIn(stampResources);
        pageResources.getCOSObject().addAll(stampResources.getCOSObject());
        // After that, or the stamps' list of pictures would take the place of the pages' list of stamps.
        pictures.saveIn(List.of(stampResources, pageResources));
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        document.save(file);
        return file.toByteArray();
    }
}
