package dev.wordyard.study;

import dev.wordyard.content.DocumentStore;
import dev.wordyard.content.ListStore;
import dev.wordyard.content.SourceId;
import dev.wordyard.content.TermSet;
import dev.wordyard.content.WordSource;
import dev.wordyard.content.WordSources;
import dev.wordyard.core.PlayerId;
import dev.wordyard.core.Refusal;
import dev.wordyard.core.json.Fields;
import dev.wordyard.dynamo.Database;
import dev.wordyard.engine.hangman.TermCount;
import dev.wordyard.engine.vocabulary.Term;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.Word;
import dev.wordyard.terms.DocumentScope;
import java.time.Clock;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds what a request names to study. An unknown source is refused, and so is another player's. */
final class Materials {
    static final String LIST = "listId";
    static final String CATEGORY = "categoryId";
    static final String DOCUMENT = "documentId";
    static final String SCOPE = "scope";

    /** @param usualCount how many terms a game of it has, where its length says */
    record Selection(String title, List<Material> materials, Optional<Integer> usualCount) {}

    private final WordSources sources;
    private final ListStore lists;
    private final DocumentStore documents;
    private final DocumentTerms documentTerms;

    Materials(Database database, Clock clock, DocumentTerms documentTerms) {
        this.sources = new WordSources(database, clock);
        this.lists = new ListStore(database, clock);
        this.documents = new DocumentStore(database, clock);
        this.documentTerms = documentTerms;
    }

    static boolean namesDocuments(Fields options) {
        return options.has(DOCUMENT) || options.has(SCOPE);
    }

    /** The list or category that the options name. */
    static Optional<SourceId> wordsIn(Fields options) {
        return options.find(LIST)
                .map(id -> new SourceId(SourceId.Kind.LIST, id.text()))
                .or(() -> options.find(CATEGORY)
                        .map(id -> new SourceId(SourceId.Kind.CATEGORY, Integer.toString(id.integer()))));
    }

    Selection named(PlayerId owner, Fields options) {
        if (Set.of(LIST, CATEGORY).contains(options.oneOf(DOCUMENT, SCOPE, LIST, CATEGORY))) {
            Material material = open(owner, wordsIn(options).orElseThrow());
            return new Selection(material.name(), List.of(material), Optional.empty());
        }
        DocumentScope scope = DocumentScope.named(options, owner, documents);
        boolean alone = scope.documents().size() == 1;
        List<Material> each = scope.documents().stream()
                .map(document -> of(
                        document,
                        alone
                                ? documentTerms.findOrCreate(owner, document.id())
                                : documentTerms.read(owner, document.id())))
                .toList();
        return new Selection(scope.title(), each, Optional.of(TermCount.forText(scope.characters())));
    }

    /** As {@link #read}, and keeps a document's terms the first time that they are found. */
    Material open(PlayerId owner, SourceId source) {
        return source.kind() == SourceId.Kind.DOCUMENT
                ? of(documents.summary(owner, source.id()), documentTerms.findOrCreate(owner, source.id()))
                : read(owner, source);
    }

    /** Writes nothing, and calls no model. */
    Material read(PlayerId owner, SourceId source) {
        return switch (source.kind()) {
            case LIST -> {
                ListStore.SavedList list = lists.get(owner, source.id());
                yield of(source, WordSources.of(list), list.summary().revision());
            }
            case CATEGORY -> of(source, sources.category(Integer.parseInt(source.id())), 0);
            case DOCUMENT -> of(documents.summary(owner, source.id()), documentTerms.read(owner, source.id()));
        };
    }

    /** Nothing for a source that has been deleted. */
    Optional<Material> find(PlayerId owner, SourceId source) {
        try {
            return Optional.of(read(owner, source));
        } catch (Refusal gone) {
            return Optional.empty();
        }
    }

    /** Each of a game's terms, under the first of the named documents that has it. */
    Map<SourceId, List<Word>> byDocument(PlayerId owner, Fields options, List<Word> terms) {
        List<DocumentStore.Summary> named =
                DocumentScope.named(options, owner, documents).documents();
        Map<SourceId, List<Word>> found = new LinkedHashMap<>();
        List<Word> left = new ArrayList<>(terms);
        for (DocumentStore.Summary document : named) {
            List<Word> own = List.copyOf(left);
            if (!left.isEmpty() && !document.equals(named.get(named.size() - 1))) {
                String text = Word.lowerCase(documents.get(owner, document.id()).text());
                own = left.stream()
                        .filter(term -> text.contains(Word.lowerCase(term.display())))
                        .toList();
            }
            left.removeAll(own);
            found.put(new SourceId(SourceId.Kind.DOCUMENT, document.id()), own);
        }
        return found;
    }

    private static Material of(SourceId source, WordSource words, int revision) {
        return new Material(
                source,
                words.name(),
                words.language(),
                revision,
                words.entries().stream().map(Term::of).toList());
    }

    private static Material of(DocumentStore.Summary document, TermSet set) {
        List<Term> terms = set.played();
        String clues = terms.stream()
                .map(term -> term.entry().term().display() + " " + term.entry().definition())
                .collect(Collectors.joining(" "));
        return new Material(
                new SourceId(SourceId.Kind.DOCUMENT, document.id()),
                document.name(),
                Language.guess(clues),
                set.revision(),
                terms);
    }
}
