package dev.wordyard.games;

import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.core.json.OmitIfEmpty;
import dev.wordyard.core.json.SnakeCase;
import dev.wordyard.engine.words.Letter;
import dev.wordyard.engine.words.ListLanguage;
import dev.wordyard.engine.words.SpellingRules;
import java.util.List;
import java.util.Optional;

/** The fields in which a grid game's view gives its list's language. A list without one has none of them. */
@SnakeCase
public record SpellingView(
        Optional<String> wordLanguage,
        @OmitIfEmpty List<Letter> alphabet,
        @OmitIfEmpty boolean strictAccents,
        @OmitIfEmpty boolean rightToLeft)
        implements JsonRecord {
    public static SpellingView of(SpellingRules rules) {
        return new SpellingView(
                rules.language().map(ListLanguage::tag), rules.keys(), rules.strictAccents(), rules.rightToLeft());
    }
}
