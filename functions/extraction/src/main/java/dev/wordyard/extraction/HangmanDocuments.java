package dev.wordyard.extraction;

import dev.wordyard.engine.hangman.Level;
import dev.wordyard.engine.hangman.TermCount;
import dev.wordyard.engine.vocabulary.TermExtractor;
import dev.wordyard.engine.words.Language;
import dev.wordyard.platform.Platform;
import dev.wordyard.platform.games.Setup;
import dev.wordyard.platform.games.hangman.HangmanKind;
import dev.wordyard.platform.games.hangman.HangmanKind.Candidates;
import dev.wordyard.platform.http.ApiException;
import dev.wordyard.platform.http.Field;
import dev.wordyard.platform.http.Fields;
import dev.wordyard.platform.http.Limits;
import dev.wordyard.platform.http.PlayerId;
import dev.wordyard.platform.store.DocumentStore;
import dev.wordyard.platform.store.DocumentStore.Summary;
import java.util.List;
import java.util.Optional;

/** Gives hangman the key terms of one of a player's documents, of several, or of a whole course. */
public final class HangmanDocuments implements HangmanKind.Documents {
    /** What can be read and searched well within one request. */
    private static final int MOST_CHARACTERS = 2 * Limits.CHARACTERS_PER_DOCUMENT;

    private static final List<String> SAMPLES = List.of(
            "An estuary is a river mouth where fresh water meets the sea.",
            "Эстуарий — это устье реки, которое расширяется к морю.");

    private final DocumentStore store;
    private final TermFinder finder;

    public HangmanDocuments(Platform platform) {
        this.store = platform.documents();
        this.finder = new TermFinder(platform);
    }

    /** Loads the extractor's code and word data, for a function that is being primed and has no document to read. */
    public static void warmUp() {
        SAMPLES.forEach(sample -> TermExtractor.extract(List.of(sample), TermCount.FEWEST));
    }

    @Override
    public Candidates candidates(Setup setup, Level level, Optional<Integer> askedCount) {
        PlayerId player = setup.request().requirePlayer();
        List<Summary> documents = named(setup.options(), player);
        int characters = documents.stream().mapToInt(Summary::characters).sum();
        if (characters > MOST_CHARACTERS) {
            throw ApiException.badRequest(
                    "scope_too_large", "These documents hold over two million characters. Choose fewer of them.");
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
        List<String> ids = scope.get("documentIds").listOfSome("id", Limits.DOCUMENTS_PER_PLAYER, Field::text);
        return ids.stream().distinct().map(id -> store.summary(player, id)).toList();
    }

    private List<Summary> inCourse(String course, PlayerId player) {
        List<Summary> documents = store.inCourse(player, course);
        if (documents.isEmpty()) {
            throw ApiException.notFound("course");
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
