package dev.wordyard.engine.words;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A shipped language: a line here, and the folder {@code word-data/CODE/} that holds everything else about it. */
public enum Language {
    ENGLISH("en"),
    RUSSIAN("ru"),
    SPANISH("es");

    /** The language of a request that names none, and of paths without a prefix. */
    public static final Language DEFAULT = ENGLISH;

    private final String code;

    @SuppressWarnings("ImmutableEnumChecker") // The record copies its map.
    private final LanguageProfile profile;

    Language(String code) {
        this.code = code;
        this.profile = new LanguageProfile(WordData.properties(code + "/language.properties"));
    }

    public static Optional<Language> ofCode(String code) {
        return Arrays.stream(values()).filter(each -> each.code.equals(code)).findFirst();
    }

    /** The likeliest language of a text: as {@link #ofScript}, but common words decide among those of one script. */
    public static Language guess(CharSequence text) {
        return LanguageGuesser.likeliest(text, List.of(values()), each -> each.profile);
    }

    /**
     * The first language listed of the script that most of the text's letters are in, or else the first of all. Adding
     * a language in a script already shipped changes no answer, so stored games can depend on it.
     */
    public static Language ofScript(CharSequence text) {
        return LanguageGuesser.sharingScript(text, List.of(values()), each -> each.profile)
                .get(0);
    }

    /** This language if the text is in its script, and otherwise as {@link #ofScript}. */
    public Language orScriptOf(CharSequence text) {
        List<Language> candidates = LanguageGuesser.sharingScript(text, List.of(values()), each -> each.profile);
        return candidates.contains(this) ? this : candidates.get(0);
    }

    /** The two-letter ISO 639 code. */
    public String code() {
        return code;
    }

    /** What the language's pages and routes start with: nothing for the default, else as in {@code /ru}. */
    public String pathPrefix() {
        return this == DEFAULT ? "" : "/" + code;
    }

    public Locale locale() {
        return Locale.forLanguageTag(code);
    }

    /** The name for error messages and model prompts, such as "Russian". */
    public String englishName() {
        return text("englishName");
    }

    /**
     * A fixed text from the language's {@code language.properties}.
     *
     * @throws IllegalArgumentException when the file has no such key
     */
    public String text(String key) {
        return profile.text(key);
    }

    /** The letters of this language's keyboard, in order. */
    public List<Letter> alphabet() {
        return profile.alphabet();
    }

    /** The key that types the text, accent or no accent. Nothing when it is not one letter of this language. */
    public Optional<Letter> keyFor(String text) {
        return profile.keyFor(text);
    }

    /** Whether this language's keyboard has the letter. */
    public boolean has(Letter letter) {
        return profile.has(letter);
    }
}
