package dev.wordyard.puzzles.print.text;

import java.util.ArrayList;
import java.util.List;

/**
 * Glyphs in the order in which they stand, from left to right. Lengths are in thousandths of the font size.
 *
 * @param advance the width of the line
 */
public record TextLine(List<Glyph> glyphs, List<Emoji> emoji, int advance) {
    public static final int UNITS_PER_EM = 1000;

    static final TextLine EMPTY = new TextLine(List.of(), 0);

    /**
     * A glyph in its place.
     *
     * @param x from the line's left end
     * @param rise above the baseline
     * @param thickened whether it is to be outlined, as bold text in a font that has no bold face
     */
    public record Glyph(EmbeddedFont font, int id, int x, int rise, int width, boolean thickened) {
        Glyph movedBy(int distance) {
            return new Glyph(font, id, x + distance, rise, width, thickened);
        }
    }

    /** A picture that stands in the line, under the name by which the document holds it. */
    public record Emoji(String name, int x) {
        public static final int SIDE = 1250;
    }

    public TextLine(List<Glyph> glyphs, int advance) {
        this(glyphs, List.of(), advance);
    }

    static TextLine ofEmoji(String name) {
        return new TextLine(List.of(), List.of(new Emoji(name, 0)), Emoji.SIDE);
    }

    static TextLine join(List<TextLine> parts) {
        List<Glyph> glyphs = new ArrayList<>();
        List<Emoji> emoji = new ArrayList<>();
        int advance = 0;
        for (TextLine part : parts) {
            part.addTo(glyphs, advance);
            for (Emoji each : part.emoji) {
                emoji.add(new Emoji(each.name(), each.x() + advance));
            }
            advance += part.advance;
        }
        return new TextLine(glyphs, emoji, advance);
    }

    /** Each part in the middle of a cell that is so many font sizes wide. */
    public static TextLine inCells(List<TextLine> parts, float cell) {
        List<Glyph> glyphs = new ArrayList<>();
        for (int index = 0; index < parts.size(); index++) {
            TextLine part = parts.get(index);
            part.addTo(glyphs, Math.round((index + 0.5f) * cell * UNITS_PER_EM) - part.advance / 2);
        }
        return new TextLine(glyphs, Math.round(parts.size() * cell * UNITS_PER_EM));
    }

    private void addTo(List<Glyph> line, int left) {
        glyphs.forEach(glyph -> line.add(glyph.movedBy(left)));
    }

    public float width(float size) {
        return advance * size / UNITS_PER_EM;
    }
}
