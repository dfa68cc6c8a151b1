package dev.wordyard.puzzles.print;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordyard.content.PictureIds;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.common.PDStream;
import org.apache.pdfbox.pdmodel.graphics.form.PDFormXObject;
import org.apache.pdfbox.pdmodel.graphics.image.JPEGFactory;
import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;
import org.apache.pdfbox.util.Matrix;

/** The pictures of one document, each stored once and filling a square of side 1. */
final class EmbeddedPictures {
    private final PDDocument document;
    private final PrintOptions options;
    private final Set<String> used = new TreeSet<>();

    EmbeddedPictures(PDDocument document, PrintOptions options) {
        this.document = document;
        this.options = options;
    }

    /** The name by which a page draws it. */
    String use(String id) {
        used.add(id);
        return nameOf(id);
    }

    Optional<String> useEmoji(String emoji) {
        return Drawings.find(emoji).map(drawing -> use(drawing.id()));
    }

    void saveIn(List<PDResources> users) throws IOException {
        for (String id : used) {
            PDFormXObject form = PictureIds.isOwn(id) ? photograph(id) : drawing(id);
            users.forEach(resources -> resources.put(COSName.getPDFName(nameOf(id)), form));
        }
    }

    private PDFormXObject drawing(String id) throws IOException {
        Drawings.Drawing drawing = Drawings.find(id).orElseThrow();
        PDFormXObject form = formOf(options.lineArt() ? drawing.lines() : drawing.colour(), Drawings.SIDE);
        form.getCOSObject()
                .setItem(COSName.MATRIX, new Matrix(1f / Drawings.SIDE, 0, 0, -1f / Drawings.SIDE, 0, 1).toCOSArray());
        return form;
    }

    /** In the middle of the square, and in its own proportions. */
    private PDFormXObject photograph(String id) throws IOException {
        PDImageXObject image = JPEGFactory.createFromByteArray(
                document, options.pictures().jpeg(id).orElseThrow());
        float longest = Math.max(image.getWidth(), image.getHeight());
        float width = image.getWidth() / longest;
        float height = image.getHeight() / longest;
        PDFormXObject form = formOf(
                String.format(
                        Locale.ROOT,
                        "%.3f 0 0 %.3f %.3f %.3f cm /I Do",
                        width,
                        height,
                        (1 - width) / 2,
                        (1 - height) / 2),
                1);
        form.getResources().put(COSName.getPDFName("I"), image);
        return form;
    }

    private PDFormXObject formOf(String operators, int side) throws IOException {
        PDFormXObject form = new PDFormXObject(
                new PDStream(document, new ByteArrayInputStream(operators.getBytes(UTF_8)), COSName.FLATE_DECODE));
        form.setBBox(new PDRectangle(side, side));
        form.setResources(new PDResources());
        return form;
    }

    private static String nameOf(String id) {
        return "P" + id;
    }
}
