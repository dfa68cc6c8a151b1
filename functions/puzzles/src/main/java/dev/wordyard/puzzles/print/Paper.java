package dev.wordyard.puzzles.print;

import dev.wordyard.core.json.Field;
import java.util.List;
import java.util.stream.Stream;

/** A size of paper, in points. */
public enum Paper {
    A4("a4", 595.28f, 841.89f),
    LETTER("letter", 612, 792),
    TRADE("6x9", 432, 648),
    LARGE_TRADE("8.5x11", 612, 792);

    private final String code;
    final float width;
    final float height;

    Paper(String code, float width, float height) {
        this.code = code;
        this.width = width;
        this.height = height;
    }

    public static Paper read(Field field) {
        List<String> codes = Stream.of(values()).map(paper -> paper.code).toList();
        return values()[codes.indexOf(field.choice(codes))];
    }
}
