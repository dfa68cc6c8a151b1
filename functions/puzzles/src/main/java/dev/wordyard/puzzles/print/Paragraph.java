package dev.wordyard.puzzles.print;

import dev.wordyard.puzzles.print.text.TextLine;
import dev.wordyard.puzzles.print.text.Typeface;
import java.util.ArrayList;
import java.util.List;

/** Text that wraps to its column. */
record Paragraph(String text) implements Content {
    /** A shorter text takes less room in the file on each page than as a stamp. */
    static final int SHORTEST_STAMP = 25;

    private static final float LEADING = 1.25f;
    /** Arabic and Hebrew have vowel marks above and below their letters. */
    private static final float RIGHT_TO_LEFT_LEADING = 1.5f;

    @Override
    public float width(Pdf pdf, float size) {
        return pdf.regular().width(text, size);
    }

    @Override
    public boolean isRightToLeft() {
        return Typeface.isRightToLeft(text);
    }

    @Override
    public List<Piece> set(Pdf pdf, Look look) {
        List<TextLine> lines = pdf.regular().wrap(text, look.size(), look.width());
        float leading = look.size() * (isRightToLeft() ? RIGHT_TO_LEFT_LEADING : LEADING);
        int most = (int) (look.tallest() / leading);
        List<Piece> pieces = new ArrayList<>();
        for (int start = 0; start == 0 || start < lines.size(); start += most) {
            Piece piece = pieceOf(lines.subList(start, Math.min(lines.size(), start + most)), leading, look);
            pieces.add(look.repeated() && text.length() >= SHORTEST_STAMP ? pdf.stamped(piece) : piece);
        }
        return pieces;
    }

    private static Piece pieceOf(List<TextLine> lines, float leading, Look look) {
        return new Piece(Math.max(1, lines.size()) * leading, (pen, left, top) -> {
            for (int index = 0; index < lines.size(); index++) {
                TextLine line = lines.get(index);
                float slack = look.fromRight() ? look.width() - line.width(look.size()) : 0;
                pen.text(line, look.size(), left + slack, top + look.size() + index * leading);
            }
        });
    }
}
