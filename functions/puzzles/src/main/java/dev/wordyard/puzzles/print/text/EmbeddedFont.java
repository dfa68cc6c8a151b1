package dev.wordyard.puzzles.print.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.Set;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.font.PDType0Font;

/** A font as one document holds it: only the glyphs that the document uses are saved. */
public final class EmbeddedFont {
    private final FontFile file;
    private final CmapLookup glyphs;
    private final PDType0Font font;
    private final TrueTypeFont outlines;
    private final Set<Integer> used = new HashSet<>();

    EmbeddedFont(PDDocument document, FontFile file) {
        this.file = file;
        try (InputStream bytes = file.open()) {
            this.outlines = new TTFParser().parse(new RandomAccessReadBuffer(bytes));
            // Shaper substitutes glyphs, and only where a script needs it.
            outlines.setEnableGsub(false);
            this.glyphs = outlines.getUnicodeCmapLookup();
            this.font = PDType0Font.load(document, outlines, true);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    /** The name by which a page's content selects this font. */
    public String resourceName() {
        return file.name();
    }

    FontFile file() {
        return file;
    }

    boolean has(int codePoint) {
        return glyphs.getGlyphId(codePoint) != 0;
    }

    /** The glyph of a character, which a reader who copies it will get back. */
    int glyphOf(int codePoint) {
        font.addToSubset(codePoint);
        return glyphs.getGlyphId(codePoint);
    }

    /** Keeps a glyph in the file, and tells its width in thousandths of the font size. */
    int use(int glyph) {
        used.add(glyph);
        try {
            return Math.round(
                    outlines.getAdvanceWidth(glyph) * (float) TextLine.UNITS_PER_EM / outlines.getUnitsPerEm());
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    /** Writes the subset, unless the font was only consulted. */
    void saveIn(PDResources resources) throws IOException {
        if (!used.isEmpty()) {
            font.addGlyphsToSubset(used);
            font.subset();
            resources.put(COSName.getPDFName(resourceName()), font);
        }
    }
}
