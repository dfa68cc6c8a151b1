package dev.wordyard.terms;

import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.PlayerId;
import dev.wordyard.core.Refusal;
import dev.wordyard.core.Settings;
import dev.wordyard.core.json.Json;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.dynamo.Counters;
import dev.wordyard.dynamo.Database;
import dev.wordyard.engine.hangman.Level;
import dev.wordyard.engine.hangman.TermCount;
import dev.wordyard.engine.vocabulary.Term;
import dev.wordyard.engine.vocabulary.TermExtractor;
import dev.wordyard.terms.FoundTerms.Source;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Finds the key terms of study material: with the operator's language model when there is one, and otherwise, or when
 * it fails in any way, with the engine's extractor. Keep one for the life of a function.
 */
public final class TermFinder {
    /** API Gateway gives up after 30 seconds. */
    static final Duration TIME_LIMIT = Duration.ofSeconds(20);
    /** A game chooses by difficulty, so it needs more terms than it will play. */
    private static final int CANDIDATES_PER_ROUND = 3;

    private record LogLine(
            FoundTerms.Fallback modelFailure, @Nullable String detail) implements JsonRecord {}

    private final Consumer<String> log;
    private final Duration timeLimit;
    private final ModelCalls model;

    /** The database counts the model's calls against the daily caps. */
    public TermFinder(Settings settings, Database database, Clock clock, Consumer<String> log) {
        this(new ModelCalls(settings, new Counters(database), clock), log, TIME_LIMIT);
    }

    TermFinder(ModelCalls model, Consumer<String> log, Duration timeLimit) {
        this.log = log;
        this.timeLimit = timeLimit;
        this.model = model;
    }

    /** Up to {@code count} terms, whatever their difficulty. */
    public FoundTerms keyTerms(List<String> documents, int count, PlayerId player) {
        return find(documents, new TermRequest(count, Optional.empty()), count, player);
    }

    /** Candidates for a game of {@code count} rounds, for {@code Lineup.choose}: up to three times as many. */
    FoundTerms forGame(List<String> documents, int count, Level level, PlayerId player) {
        return find(documents, new TermRequest(count, Optional.of(level)), CANDIDATES_PER_ROUND * count, player);
    }

    private FoundTerms find(List<String> documents, TermRequest wanted, int most, PlayerId player) {
        Deadline deadline = Deadline.after(timeLimit);
        List<Term> builtIn = TermExtractor.extract(documents, most);
        if (!shouldAskModel(documents)) {
            return withoutModel(documents, wanted, builtIn, Optional.empty());
        }
        try {
            List<Term> answered = askModel(new Prompt(Excerpts.of(documents), wanted), player, deadline);
            List<Term> terms = answered.size() < wanted.count() ? ModelAnswers.merged(answered, builtIn) : answered;
            return new FoundTerms(terms.stream().limit(most).toList(), Source.MODEL, Optional.empty());
        } catch (ModelFailure failure) {
            log(failure);
            return withoutModel(documents, wanted, builtIn, Optional.of(failure.reason()));
        }
    }

    private static FoundTerms withoutModel(
            List<String> documents, TermRequest wanted, List<Term> builtIn, Optional<FoundTerms.Fallback> fallback) {
        int fewest = wanted.level().isPresent() ? TermCount.FEWEST : 1;
        if (builtIn.size() < fewest && documents.stream().anyMatch(TermExtractor::lacksGrammarFor)) {
            throw new Refusal(
                    ErrorCode.MODEL_NEEDED,
                    "Finding the terms of prose in this language needs a language model, and none is available. Mark the terms in bold, or use a word list.");
        }
        return new FoundTerms(builtIn, Source.BUILTIN, fallback);
    }

    /** A word list already has its author's definitions.  */
    private boolean shouldAskModel(List<String> documents) {
        return model.isConfigured() && !documents.stream().allMatch(TermExtractor::isWordList);
    }

    private List<Term> askModel(Prompt prompt, PlayerId player, Deadline deadline) throws ModelFailure {
        List<Term> first = ModelAnswers.read(model.ask(prompt, player, deadline), prompt);
        if (!prompt.wanted().isBadlyMixed(first)) {
            return first;
        }
        try {
            Prompt again = prompt.besides(first);
            return ModelAnswers.merged(first, ModelAnswers.read(model.ask(again, player, deadline), again));
        } catch (ModelFailure failure) {
            // An uneven mix still makes a game.
            log(failure);
            return first;
        }
    }

    private void log(ModelFailure failure) {
        log.accept(Json.write(new LogLine(failure.reason(), failure.getMessage())));
    }
}
