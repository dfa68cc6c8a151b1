package dev.wordyard.puzzles.print.text;

import java.io.InputStream;
import java.util.Objects;

/** The fonts that ship with the function. Lambda has none of its own. */
enum FontFile {
    SANS("DejaVuSans.ttf"),
    SANS_BOLD("DejaVuSans-Bold.ttf"),
    /** Simplified and traditional characters. */
    CHINESE("NotoSansSC-Regular.ttf"),
    /** Kana, hangul, and characters in the forms that Japanese schools teach. */
    JAPANESE_AND_KOREAN("PretendardJP-Regular.ttf");

    private final String name;

    FontFile(String name) {
        this.name = name;
    }

    InputStream open() {
        return Objects.requireNonNull(FontFile.class.getResourceAsStream("/fonts/" + name), name);
    }
}
