package dev.wordyard.puzzles.print;

import dev.wordyard.engine.words.Word;
import java.util.ArrayList;
import java.util.List;

/** A picture, with its text beside it. */
record PictureClue(String id, Content caption) implements Content {
    /** In type sizes. */
    static final float SIDE = 4.5f;

    private static final float GAP = 0.3f;

    /** The caption alone, for a word without a picture that can be printed. */
    static Content of(Word word, Content caption, PrintOptions options) {
        return options.pictureOf(word)
                .<Content>map(id -> new PictureClue(id, caption))
                .orElse(caption);
    }

    @Override
    public float width(Pdf pdf, float size) {
        return (SIDE + GAP) * size + caption.width(pdf, size);
    }

    @Override
    public boolean isRightToLeft() {
        return caption.isRightToLeft();
    }

    @Override
    public List<Piece> set(Pdf pdf, Look look) {
        float side = SIDE * look.size();
        float indent = side + GAP * look.size();
        String name = pdf.pictures().use(id);
        List<Piece> pieces = new ArrayList<>(caption.set(
                pdf, new Look(look.size(), look.width() - indent, look.tallest(), look.fromRight(), look.repeated())));
        Piece beside = pieces.get(0);
        pieces.set(0, new Piece(Math.max(side, beside.height()), (pen, left, top) -> {
            pen.picture(name, look.fromRight() ? left + look.width() - side : left, top, side);
            beside.drawing().draw(pen, look.fromRight() ? left : left + indent, top);
        }));
        return pieces;
    }

    @Override
    public String text() {
        return caption.text();
    }
}
