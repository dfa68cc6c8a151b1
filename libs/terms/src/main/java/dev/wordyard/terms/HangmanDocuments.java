package dev.wordyard.terms;

import dev.wordyard.content.DocumentStore;
import dev.wordyard.content.DocumentStore.Summary;
import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Limits;
import dev.wordyard.core.PlayerId;
import dev.wordyard.core.Refusal;
import dev.wordyard.core.json.Field;
import dev.wordyard.core.json.Fields;
import dev.wordyard.engine.hangman.Level;
import dev.wordyard.engine.hangman.TermCount;
import dev.wordyard.engine.vocabulary.TermExtractor;
import dev.wordyard.engine.words.BuiltInCategories;
import dev.wordyard.engine.words.Language;
import dev.wordyard.games.NewGame;
import dev.wordyard.games.hangman.HangmanKind;
import dev.wordyard.games.hangman.HangmanKind.Candidates;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Gives hangman the key terms of one of a player's documents, of several, or of a whole course. */
public final class HangmanDocuments implements HangmanKind.Documents {
    /** What can be read and searched well within one request. */
    private static final int MOST_CHARACTERS = 2 * Limits.CHARACTERS_PER_DOCUMENT;

    private final DocumentStore store;
    private final TermFinder finder;

    public HangmanDocuments(DocumentStore store, TermFinder finder) {
        this.store = store;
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

    @Override
    public Candidates candidates(NewGame request, Level level, Optional<Integer> askedCount) {
        PlayerId player = request.caller().requirePlayer();
        List<Summary> documents = named(request.options(), player);
        int characters = documents.stream().mapToInt(Summary::characters).sum();
        if (characters > MOST_CHARACTERS) {
            throw new Refusal(
                    ErrorCode.SCOPE_TOO_LARGE,
                    "These documents hold over two million characters. Choose fewer of them.");
        }
        List<String> texts = documents.stream()
                .map(document -> store.get(player, document.id()).text())
                .toList();
        int count = askedCount.orElse(TermCount.forText(characters));
        FoundTerms found = finder.forGame(texts, count, level, player);
        Language language = Language.guess(texts.get(0));
        return new Candidates(
                titleOf(documents),
                language,
                found.terms(),
                count,
                found.fallback().isPresent());
    }

    private List<Summary> named(Fields options, PlayerId player) {
        if (options.has("documentId")) {
            return List.of(store.summary(player, options.get("documentId").text()));
        }
        Fields scope = options.get("scope").object();
        if (scope.oneOf("documentIds", "course").equals("course")) {
            return inCourse(scope.get("course").text(), player);
        }
        List<String> ids = scope.get("documentIds").nonEmptyList("id", Limits.DOCUMENTS_PER_PLAYER, Field::text);
        return ids.stream().distinct().map(id -> store.summary(player, id)).toList();
    }

    private List<Summary> inCourse(String course, PlayerId player) {
        List<Summary> documents = store.inCourse(player, course);
        if (documents.isEmpty()) {
            throw Refusal.notFound(ErrorCode.COURSE_NOT_FOUND);
        }
        return documents;
    }

    /** One document's name, the course that several share, or else the first name and how many follow it. */
    private static String titleOf(List<Summary> documents) {
        Summary first = documents.get(0);
        if (documents.size() == 1) {
            return first.name();
        }
        return first.course()
                .filter(course -> documents.stream()
                        .allMatch(each -> course.equalsIgnoreCase(each.course().orElse(""))))
                .orElse(first.name() + " +" + (documents.size() - 1));
    }
}
