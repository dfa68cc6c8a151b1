package dev.wordyard.engine.words;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** How a language makes its capitals. */
enum Casing {
    USUAL,
    /** Turkish: the capital of i is İ, and that of ı is I. */
    DOTTED_I,
    /** Greek: capitals carry no accent or breathing, and keep their diaeresis. */
    NO_TONOS,
    /** Georgian: Unicode's capitals are for headlines only. */
    NONE;

    private static final Pattern TONOS = Pattern.compile("[\\u0300\\u0301\\u0313\\u0314\\u0342]");

    static Casing named(String name) {
        return name.isEmpty() ? USUAL : valueOf(name.toUpperCase(Locale.ROOT).replace('-', '_'));
    }

    String capitals(String text) {
        return switch (this) {
            case USUAL -> Word.upperCase(text);
            // Lower-casing İ without a locale leaves an i with a second dot.
            case DOTTED_I -> Word.upperCase(text.replace("i\u0307", "İ").replace('i', 'İ'));
            case NO_TONOS ->
                TONOS.matcher(Normalizer.normalize(Word.upperCase(text), Normalizer.Form.NFD))
                        .replaceAll("");
            case NONE -> Word.lowerCase(text);
        };
    }
}
