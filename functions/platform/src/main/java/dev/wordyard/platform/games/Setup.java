package dev.wordyard.platform.games;

import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.engine.words.BuiltInCategories;
import dev.wordyard.engine.words.Language;
import dev.wordyard.platform.http.Fields;
import dev.wordyard.platform.http.Request;
import dev.wordyard.platform.runtime.Entropy;
import dev.wordyard.platform.store.GameInfo.Label;

/** What a new game is made from: the request's options, and the language, chance and words that they ask for. */
public final class Setup {
    private final Request request;
    private final Fields options;
    private final WordSources sources;
    private final Language language;
    private final SeededRandom random;

    /** The options are usually the request's body. */
    public Setup(Request request, Fields options, WordSources sources) {
        this.request = request;
        this.options = options;
        this.sources = sources;
        this.language = options.language();
        this.random = options.find("seed")
                .map(seed -> SeededRandom.of(seed.longInteger()))
                .orElseGet(Entropy::random);
    }

    public Request request() {
        return request;
    }

    public Fields options() {
        return options;
    }

    public Language language() {
        return language;
    }

    public SeededRandom random() {
        return random;
    }

    /** The list or category that the options name, or else a built-in category of the language, drawn at random. */
    public WordSource words() {
        return options.atMostOneOf("category_id", "list_id")
                .map(name -> name.equals("list_id")
                        ? sources.list(options.get(name).text(), request)
                        : sources.category(options.get(name).integer()))
                .orElseGet(() -> WordSource.of(random.pick(BuiltInCategories.in(language()))));
    }

    public Label label(GameKind<?, ?> kind, Language played, String title) {
        Label label = Label.of(kind.type(), played, title);
        return options.has("seed") ? label.unranked() : label;
    }
}
