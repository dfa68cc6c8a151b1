package dev.wordyard.puzzles.print.text;

import dev.wordyard.puzzles.print.text.TextLine.Glyph;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.fop.complexscripts.util.CharAssociation;
import org.apache.fop.complexscripts.util.GlyphSequence;
import org.apache.fop.fonts.truetype.FontFileReader;
import org.apache.fop.fonts.truetype.OFFontLoader;
import org.apache.fop.fonts.truetype.TTFFile;

/** Joins the letters of a right-to-left word and places its vowel marks, by the font's own OpenType rules. */
final class Shaper {
    private static final Map<FontFile, Shaper> OF_FONT = new ConcurrentHashMap<>();
    /** Not "dflt", which FOP forgets when a named language has the same rules. */
    private static final String ANY_LANGUAGE = "*";
    // FOP's four adjustments of a glyph.
    private static final int SHIFT = 0;
    private static final int RISE = 1;
    private static final int EXTRA_ADVANCE = 2;
    private static final int ADJUSTMENTS = 4;

    private final TTFFile rules = new TTFFile(false, true);
    private final int[] widths;

    private Shaper(FontFile file) {
        try (InputStream bytes = file.open()) {
            FontFileReader reader = new FontFileReader(bytes);
            rules.readFont(reader, OFFontLoader.readHeader(reader), (String) null);
            this.widths = rules.getWidths();
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    /** @param script its OpenType tag */
    static TextLine shape(int[] word, String script, EmbeddedFont font) {
        return OF_FONT.computeIfAbsent(font.file(), Shaper::new).apply(word, script, font);
    }

    /** FOP's tables keep state while they work. */
    private synchronized TextLine apply(int[] word, String script, EmbeddedFont font) {
        List<CharAssociation> origins = new ArrayList<>();
        for (int index = 0; index < word.length; index++) {
            origins.add(new CharAssociation(index, 1));
        }
        int[] plain = Arrays.stream(word).map(font::glyphOf).toArray();
        GlyphSequence joined = rules.getGSUB()
                .substitute(
                        new GlyphSequence(IntBuffer.wrap(word), IntBuffer.wrap(plain), origins), script, ANY_LANGUAGE);
        int[][] adjustments = new int[joined.getGlyphCount()][ADJUSTMENTS];
        rules.getGPOS().position(joined, script, ANY_LANGUAGE, TextLine.UNITS_PER_EM, widths, adjustments);
        List<Glyph> glyphs = new ArrayList<>();
        int x = 0;
        for (int index = adjustments.length - 1; index >= 0; index--) {
            int id = joined.getGlyph(index);
            int width = font.use(id);
            glyphs.add(new Glyph(font, id, x + adjustments[index][SHIFT], adjustments[index][RISE], width, false));
            x += width + adjustments[index][EXTRA_ADVANCE];
        }
        return new TextLine(glyphs, x);
    }
}
