package dev.wordyard.engine.vocabulary;

import dev.wordyard.engine.words.Language;
import java.util.Map;
import java.util.function.Supplier;

/** The languages that have a {@link Grammar}. */
final class Grammars {
    /** Suppliers, because a grammar loads its word data when it is first used. */
    private static final Map<Language, Supplier<Grammar>> BY_LANGUAGE =
            Map.of(Language.ENGLISH, () -> EnglishGrammar.INSTANCE, Language.RUSSIAN, () -> RussianGrammar.INSTANCE);

    private Grammars() {}

    static boolean has(Language language) {
        return BY_LANGUAGE.containsKey(language);
    }

    /** The English grammar stands in for a missing one. */
    static Grammar of(Language language) {
        return BY_LANGUAGE.getOrDefault(language, () -> EnglishGrammar.INSTANCE).get();
    }
}
