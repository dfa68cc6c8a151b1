package dev.wordyard.extraction;

import dev.wordyard.engine.hangman.Level;
import dev.wordyard.engine.vocabulary.Term;
import dev.wordyard.engine.vocabulary.TermExtractor;
import dev.wordyard.extraction.FoundTerms.Source;
import dev.wordyard.platform.Platform;
import dev.wordyard.platform.http.Json;
import dev.wordyard.platform.http.PlayerId;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * Finds the key terms of study material: with the operator's language model when there is one, and otherwise, or when
 * it fails in any way, with the engine's extractor. Keep one for the life of a function.
 */
public final class TermFinder {
    /** API Gateway gives up after 30 seconds. */
    private static final Duration TIME_LIMIT = Duration.ofSeconds(20);
    /** A game chooses by difficulty, so it needs more terms than it will play. */
    private static final int CANDIDATES_PER_ROUND = 3;

    private final Platform platform;
    private final Duration timeLimit;
    private final ModelCalls model;

    public TermFinder(Platform platform) {
        this(platform, TIME_LIMIT);
    }

    TermFinder(Platform platform, Duration timeLimit) {
        this.platform = platform;
        this.timeLimit = timeLimit;
        this.model = new ModelCalls(platform);
    }

    /** Up to {@code count} terms, whatever their difficulty. */
    public FoundTerms keyTerms(List<String> documents, int count, PlayerId player) {
        return find(documents, new Wish(count, Optional.empty()), count, player);
    }

    /** Candidates for a game of {@code count} rounds, for {@code Lineup.choose}: up to three times as many. */
    FoundTerms forGame(List<String> documents, int count, Level level, PlayerId player) {
        return find(documents, new Wish(count, Optional.of(level)), CANDIDATES_PER_ROUND * count, player);
    }

    private FoundTerms find(List<String> documents, Wish wish, int most, PlayerId player) {
        Deadline deadline = Deadline.after(timeLimit);
        List<Term> builtIn = TermExtractor.extract(documents, most);
        if (!shouldAskModel(documents)) {
            return new FoundTerms(builtIn, Source.BUILTIN, Optional.empty());
        }
        try {
            List<Term> answered = askModel(new Question(Excerpts.of(documents), wish), player, deadline);
            List<Term> terms = answered.size() < wish.count() ? Answers.merged(answered, builtIn) : answered;
            return new FoundTerms(terms.stream().limit(most).toList(), Source.MODEL, Optional.empty());
        } catch (ModelFailure failure) {
            log(failure);
            return new FoundTerms(builtIn, Source.BUILTIN, Optional.of(failure.reason()));
        }
    }

    /** A word list already has its author's definitions. Priming must spend nothing, and put no key in a snapshot. */
    private boolean shouldAskModel(List<String> documents) {
        return model.isConfigured()
                && !platform.database().isRehearsing()
                && !documents.stream().allMatch(TermExtractor::isWordList);
    }

    private List<Term> askModel(Question question, PlayerId player, Deadline deadline) throws ModelFailure {
        List<Term> first = Answers.read(model.ask(question, player, deadline), question);
        if (!question.wish().isBadlyMixed(first)) {
            return first;
        }
        try {
            Question again = question.besides(first);
            return Answers.merged(first, Answers.read(model.ask(again, player, deadline), again));
        } catch (ModelFailure failure) {
            // An uneven mix still makes a game.
            log(failure);
            return first;
        }
    }

    private void log(ModelFailure failure) {
        platform.log()
                .accept(Json.object()
                        .with("modelFailure", failure.reason())
                        .with("detail", failure.getMessage())
                        .toString());
    }
}
