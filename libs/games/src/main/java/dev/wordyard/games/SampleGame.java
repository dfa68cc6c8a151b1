package dev.wordyard.games;

import dev.wordyard.content.WordSources;
import dev.wordyard.core.Caller;
import dev.wordyard.core.json.Fields;
import dev.wordyard.engine.words.BuiltInCategories;
import dev.wordyard.engine.words.Language;
import java.util.Map;
import java.util.TreeMap;

/** A game that anyone can make from these options, since they hold a seed, and finish with its sample moves. */
public record SampleGame(Map<String, Object> options, Draft<?, ?> draft) {
    public static SampleGame of(GameKind<?, ?> kind, Language language, WordSources sources) {
        // A game that plays no list ignores the category.
        Map<String, Object> options = new TreeMap<>(Map.of(
                "type",
                kind.type(),
                "language",
                language.code(),
                "seed",
                1,
                "category_id",
                BuiltInCategories.in(language).get(0).id()));
        return new SampleGame(options, kind.create(new NewGame(Caller.ANONYMOUS, Fields.of(options), sources)));
    }
}
