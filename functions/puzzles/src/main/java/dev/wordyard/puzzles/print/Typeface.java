package dev.wordyard.puzzles.print;

import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.PDType0Font;

/** A font embedded in one document, which measures text and knows what it cannot show. */
final class Typeface {
    /** The height of a capital, as a share of the font size. */
    static final float CAP_HEIGHT = 0.73f;

    private static final int MISSING_SYMBOL = '□';
    private static final float UNITS_PER_EM = 1000;

    private final PDType0Font font;
    private final CmapLookup glyphs;
    private final Map<Integer, Float> widths = new HashMap<>();

    Typeface(PDDocument document, String fileName) throws IOException {
        try (InputStream file = Objects.requireNonNull(Typeface.class.getResourceAsStream("/fonts/" + fileName))) {
            TrueTypeFont outlines = new TTFParser().parse(new RandomAccessReadBuffer(file));
            // Ligatures would join letters that a child is looking for one by one.
            outlines.setEnableGsub(false);
            this.glyphs = outlines.getUnicodeCmapLookup();
            this.font = PDType0Font.load(document, outlines, true);
        }
    }

    PDType0Font font() {
        return font;
    }

    /** The text with a box for each symbol, such as an emoji, that the font lacks. A letter that it lacks is a 422. */
    String printable(String text) {
        StringBuilder printable = new StringBuilder();
        text.codePoints().forEach(point -> {
            boolean present = glyphs.getGlyphId(point) != 0;
            if (Character.isLetter(point) && (!present || isRightToLeft(point))) {
                throw new Refusal(
                        ErrorCode.UNPRINTABLE_LETTER,
                        "A PDF cannot show the letter " + Character.toString(point)
                                + ". It prints Latin, Cyrillic, Greek, Armenian and Georgian.");
            }
            if (present || Character.getType(point) != Character.FORMAT) {
                printable.appendCodePoint(present ? point : MISSING_SYMBOL);
            }
        });
        return printable.toString();
    }

    private static boolean isRightToLeft(int point) {
        byte direction = Character.getDirectionality(point);
        return direction == Character.DIRECTIONALITY_RIGHT_TO_LEFT
                || direction == Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC;
    }

    float width(String text, float size) {
        float width = 0;
        for (int unit = 0; unit < text.length(); unit = text.offsetByCodePoints(unit, 1)) {
            width += widths.computeIfAbsent(text.codePointAt(unit), this::measure);
        }
        return width * size;
    }

    private float measure(int point) {
        try {
            return font.getStringWidth(printable(Character.toString(point))) / UNITS_PER_EM;
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    /** Breaks text into lines at its spaces, and inside a word only when the word is wider than a line. */
    List<String> wrap(String text, float size, float lineWidth) {
        List<String> lines = new ArrayList<>();
        int start = 0;
        while (start < text.length()) {
            int end = endOfWhatFits(text, start, size, lineWidth);
            int space = end == text.length() ? end : text.lastIndexOf(' ', end);
            lines.add(text.substring(start, space > start ? space : end));
            start = space > start ? space + 1 : end;
        }
        return lines;
    }

    private int endOfWhatFits(String text, int start, float size, float lineWidth) {
        float width = 0;
        for (int end = start; end < text.length(); end = text.offsetByCodePoints(end, 1)) {
            width += size * widths.computeIfAbsent(text.codePointAt(end), this::measure);
            if (width > lineWidth && end > start) {
                return end;
            }
        }
        return text.length();
    }
}
