package dev.wordyard.content;

import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.core.json.OmitIfEmpty;
import dev.wordyard.engine.words.ListLanguage;
import dev.wordyard.engine.words.SpellingRules;
import java.util.Optional;

/** A list's or a game's spelling rules as they are stored. One without a language or strict accents stores none. */
public record RulesForm(
        Optional<String> language, @OmitIfEmpty boolean strict) implements JsonRecord {
    public static Optional<RulesForm> of(SpellingRules rules) {
        return rules.equals(SpellingRules.NONE)
                ? Optional.empty()
                : Optional.of(new RulesForm(rules.language().map(ListLanguage::tag), rules.strictAccents()));
    }

    public static SpellingRules read(Optional<RulesForm> stored) {
        return stored.map(form -> new SpellingRules(form.language().map(ListLanguage::of), form.strict()))
                .orElse(SpellingRules.NONE);
    }
}
