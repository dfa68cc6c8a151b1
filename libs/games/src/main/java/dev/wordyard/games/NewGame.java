package dev.wordyard.games;

import dev.wordyard.content.WordSource;
import dev.wordyard.content.WordSources;
import dev.wordyard.core.Caller;
import dev.wordyard.core.Entropy;
import dev.wordyard.core.json.Fields;
import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.engine.words.BuiltInCategories;
import dev.wordyard.engine.words.Language;
import dev.wordyard.games.store.GameInfo.Label;
import java.util.Optional;
import java.util.Set;

/** What a new game is made from: a caller's options, and the language, randomness and words that they ask for. */
public final class NewGame {
    private final Caller caller;
    private final Fields options;
    private final WordSources sources;
    private final Language language;
    private final SeededRandom random;
    private final Optional<WordSource> givenWords;
    private final Optional<OrderedTerms> orderedTerms;
    private final Optional<Set<String>> spent;
    private Optional<WordSource> wordsRead = Optional.empty();

    public NewGame(Caller caller, Fields options, WordSources sources) {
        this(caller, options, sources, Optional.empty(), Optional.empty(), Optional.empty());
    }

    private NewGame(
            Caller caller,
            Fields options,
            WordSources sources,
            Optional<WordSource> givenWords,
            Optional<OrderedTerms> orderedTerms,
            Optional<Set<String>> spent) {
        this.spent = spent;
        this.orderedTerms = orderedTerms;
        this.givenWords = givenWords;
        this.caller = caller;
        this.options = options;
        this.sources = sources;
        this.language = options.language();
        this.random = options.find("seed")
                .map(seed -> SeededRandom.of(seed.longInteger()))
                .orElseGet(Entropy::random);
    }

    /** The same game from these words, whatever source the options name. */
    public NewGame withWords(WordSource words) {
        return new NewGame(caller, options, sources, Optional.of(words), Optional.empty(), spent);
    }

    /** As {@link #withWords}, for terms that are to be played in their order. */
    public NewGame withTerms(OrderedTerms terms) {
        return new NewGame(caller, options, sources, Optional.of(terms.all()), Optional.of(terms), spent);
    }

    /** The same game as a daily puzzle. */
    public NewGame asDaily(Set<String> toAvoid) {
        return new NewGame(caller, options, sources, givenWords, orderedTerms, Optional.of(toAvoid));
    }

    public boolean isDaily() {
        return spent.isPresent();
    }

    /** The clues, or the answers' keys, that a daily puzzle should not repeat. Its kind's {@link Freshness} says which. */
    public Set<String> spent() {
        return spent.orElse(Set.of());
    }

    public Optional<OrderedTerms> orderedTerms() {
        return orderedTerms;
    }

    /** Whether it has words of the caller's choice, and not only a category drawn at random. */
    public boolean namesWords() {
        return hasGivenWords() || options.has("category_id") || options.has("list_id");
    }

    public boolean hasGivenWords() {
        return givenWords.isPresent();
    }

    public Caller caller() {
        return caller;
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
        WordSource words = givenWords.orElseGet(this::namedWords);
        wordsRead = Optional.of(words);
        return words;
    }

    /** What {@link #words} gave the game. Nothing for a game that took its words from a bank. */
    public Optional<WordSource> wordsRead() {
        return wordsRead;
    }

    /** For a game that draws this many at random: of ordered terms, only the first that fit it. */
    public WordSource words(int count, int longest) {
        WordSource all = words();
        return orderedTerms.isEmpty()
                ? all
                : new WordSource(
                        all.name(),
                        all.language(),
                        all.entries().stream()
                                .filter(entry -> entry.term().length() <= longest)
                                .limit(count)
                                .toList());
    }

    private WordSource namedWords() {
        return options.atMostOneOf("category_id", "list_id")
                .map(name -> name.equals("list_id")
                        ? sources.list(caller.requirePlayer(), options.get(name).text())
                        : sources.category(options.get(name).integer()))
                .orElseGet(() -> WordSource.of(random.pick(BuiltInCategories.in(language()))));
    }

    public Label label(GameKind<?, ?> kind, Language played, String title) {
        Label label = Label.of(kind.type(), played, title);
        return options.has("seed") || Preview.isIn(options) ? label.unranked() : label;
    }
}
