package dev.wordyard.puzzles.print;

import dev.wordyard.engine.words.Language;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A language of a sheet's fixed texts: a shipped one, or one that has only a file in {@code sheet-texts/}. */
public final class SheetLanguage {
    private static final List<String> SHEETS_ONLY = List.of("fr", "de");

    private final String code;
    private final UnaryOperator<String> texts;

    private SheetLanguage(String code, UnaryOperator<String> texts) {
        this.code = code;
        this.texts = texts;
    }

    public static List<String> codes() {
        return Stream.concat(Stream.of(Language.values()).map(Language::code), SHEETS_ONLY.stream())
                .toList();
    }

    public static SheetLanguage of(Language shipped) {
        return new SheetLanguage(shipped.code(), shipped::text);
    }

    /** The language of one of the {@link #codes}. */
    public static SheetLanguage of(String code) {
        return Language.ofCode(code)
                .map(SheetLanguage::of)
                .orElseGet(() -> new SheetLanguage(
                        code, ResourceBundle.getBundle("sheet-texts/" + code, Locale.ROOT)::getString));
    }

    String code() {
        return code;
    }

    String text(Label label) {
        return texts.apply(label.key());
    }
}
