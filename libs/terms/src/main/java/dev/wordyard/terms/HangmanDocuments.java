package dev.wordyard.terms;

import dev.wordyard.content.DocumentStore;
import dev.wordyard.content.TermSetStore;
import dev.wordyard.core.PlayerId;
import dev.wordyard.dynamo.Database;
import dev.wordyard.engine.hangman.Level;
import dev.wordyard.engine.hangman.TermCount;
import dev.wordyard.engine.vocabulary.Term;
import dev.wordyard.engine.vocabulary.TermExtractor;
import dev.wordyard.engine.words.BuiltInCategories;
import dev.wordyard.engine.words.Language;
import dev.wordyard.games.NewGame;
import dev.wordyard.games.hangman.HangmanKind;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Gives hangman the key terms of one of a player's documents, of several, or of a whole course. */
public final class HangmanDocuments implements HangmanKind.Documents {
    /** A game chooses by difficulty, so it needs more terms than it will play. */
    private static final int CANDIDATES_PER_ROUND = 3;

    private final DocumentStore store;
    private final TermSetStore termSets;
    private final TermFinder finder;

    public HangmanDocuments(Database database, Clock clock, TermFinder finder) {
        this.store = new DocumentStore(database, clock);
        this.termSets = new TermSetStore(database, clock);
        this.finder = finder;
    }

    /** Loads the extractor's code and word data, for a function that is being primed and has no document to read. */
    public static void warmUp() {
        for (Language language : Language.values()) {
            String prose = BuiltInCategories.in(language).get(0).entries().stream()
                    .map(entry -> entry.definition() + ".")
                    .collect(Collectors.joining(" "));
            TermExtractor.extract(List.of(prose), TermCount.FEWEST);
        }
    }

    /** A document whose terms are kept is played as its owner has left them. The others are searched together. */
    @Override
    public HangmanKind.Candidates candidates(NewGame request, Level level, Optional<Integer> askedCount) {
        PlayerId player = request.caller().requirePlayer();
        DocumentScope scope = DocumentScope.named(request.options(), player, store);
        int count = askedCount.orElse(TermCount.forText(scope.characters()));
        List<List<Term>> ranked = new ArrayList<>();
        List<String> texts = new ArrayList<>();
        for (DocumentStore.Summary document : scope.documents()) {
            termSets.find(player, document.id())
                    .ifPresentOrElse(
                            set -> ranked.add(set.played()),
                            () -> texts.add(store.get(player, document.id()).text()));
        }
        Optional<FoundTerms> found =
                texts.isEmpty() ? Optional.empty() : Optional.of(finder.forGame(texts, count, level, player));
        found.map(FoundTerms::terms).ifPresent(ranked::add);
        List<Term> terms = Interleaving.of(ranked).stream()
                .limit((long) CANDIDATES_PER_ROUND * count)
                .toList();
        Language language = Language.guess(
                texts.isEmpty()
                        ? terms.stream().map(term -> term.entry().definition()).collect(Collectors.joining(" "))
                        : texts.get(0));
        return new HangmanKind.Candidates(
                scope.title(),
                language,
                terms,
                count,
                found.flatMap(FoundTerms::fallback).isPresent());
    }
}
