package dev.wordyard.puzzles.print.text;

import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDResources;

/** The fonts of one document. Each is read when a character first needs it, since two of them are large. */
public final class Fonts {
    private static final Set<Character.UnicodeScript> KANA_AND_HANGUL =
            Set.of(Character.UnicodeScript.HIRAGANA, Character.UnicodeScript.KATAKANA, Character.UnicodeScript.HANGUL);
    /** A list in one of these may have nothing but the characters that Chinese shares. */
    private static final Set<String> USERS_OF_KANA_AND_HANGUL = Set.of("ja", "ko");

    private final PDDocument document;
    private final Map<FontFile, EmbeddedFont> opened = new EnumMap<>(FontFile.class);
    private final Typeface regular;
    private final Typeface bold;

    /**
     * One character is written differently in China and in Japan, so the document's language and text say which font
     * comes first.
     */
    public Fonts(
            PDDocument document, Locale language, Stream<String> texts, Function<String, Optional<String>> emojiNames) {
        this.document = document;
        boolean japanese = USERS_OF_KANA_AND_HANGUL.contains(language.getLanguage())
                || (language.getLanguage().isEmpty()
                        && texts.flatMapToInt(String::codePoints).anyMatch(Fonts::isKanaOrHangul));
        FontFile first = japanese ? FontFile.JAPANESE_AND_KOREAN : FontFile.CHINESE;
        FontFile second = japanese ? FontFile.CHINESE : FontFile.JAPANESE_AND_KOREAN;
        this.regular = new Typeface(this::open, List.of(FontFile.SANS, first, second), false, emojiNames);
        this.bold =
                new Typeface(this::open, List.of(FontFile.SANS_BOLD, FontFile.SANS, first, second), true, emojiNames);
    }

    private static boolean isKanaOrHangul(int point) {
        return KANA_AND_HANGUL.contains(Character.UnicodeScript.of(point));
    }

    private EmbeddedFont open(FontFile file) {
        return opened.computeIfAbsent(file, each -> new EmbeddedFont(document, each));
    }

    public Typeface regular() {
        return regular;
    }

    public Typeface bold() {
        return bold;
    }

    /** Call once, when all text is set. */
    public void saveIn(PDResources resources) throws IOException {
        for (EmbeddedFont font : opened.values()) {
            font.saveIn(resources);
        }
    }
}
