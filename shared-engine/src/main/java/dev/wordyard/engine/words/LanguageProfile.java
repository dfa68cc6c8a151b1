package dev.wordyard.engine.words;

import java.lang.Character.UnicodeScript;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The contents of one {@code language.properties}: an alphabet, common words and fixed texts. */
record LanguageProfile(Map<String, String> properties) {
    LanguageProfile {
        properties = Map.copyOf(properties);
    }

    String text(String key) {
        String text = properties.get(key);
        if (text == null) {
            throw new IllegalArgumentException(
                    "language.properties of " + properties.get("englishName") + " has no key " + key);
        }
        return text;
    }

    List<Letter> alphabet() {
        return letters()
                .chars()
                .mapToObj(each -> new Letter(Character.toString(each)))
                .toList();
    }

    UnicodeScript script() {
        return UnicodeScript.of(letters().codePointAt(0));
    }

    List<String> commonWords() {
        return List.of(text("commonWords").split(" ", -1));
    }

    /** An accented letter is its own key where the alphabet lists it, as Spanish lists Ñ. */
    Optional<Letter> keyFor(String text) {
        return Letter.parse(text)
                .map(letter -> has(letter) ? new Letter(letter.key()) : letter.plain())
                .filter(this::has);
    }

    boolean has(Letter letter) {
        return letter.key().length() == 1 && letters().contains(letter.key());
    }

    private String letters() {
        return text("alphabet");
    }
}
