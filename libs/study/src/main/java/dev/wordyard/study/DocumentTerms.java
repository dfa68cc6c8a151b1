package dev.wordyard.study;

import dev.wordyard.content.DocumentStore;
import dev.wordyard.content.TermSet;
import dev.wordyard.content.TermSetStore;
import dev.wordyard.core.PlayerId;
import dev.wordyard.dynamo.Database;
import dev.wordyard.engine.vocabulary.Term;
import dev.wordyard.engine.vocabulary.TermExtractor;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Word;
import dev.wordyard.terms.FoundTerms;
import dev.wordyard.terms.TermFinder;
import java.time.Clock;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The terms that a document is studied by: found once, and then its owner's to mend. */
public final class DocumentTerms {
    private static final int CHARACTERS_PER_TERM = 200;
    private static final int FEWEST_SOUGHT = 20;
    private static final int MOST_SOUGHT = 150;
    /** More would take a model too long. The extractor finds the rest. */
    private static final int MOST_FROM_A_MODEL = 20;

    private final DocumentStore documents;
    private final TermSetStore sets;
    private final TermFinder finder;

    public DocumentTerms(Database database, Clock clock, TermFinder finder) {
        this.documents = new DocumentStore(database, clock);
        this.sets = new TermSetStore(database, clock);
        this.finder = finder;
    }

    /** The stored set, or else what the built-in extractor finds. */
    TermSet read(PlayerId owner, String id) {
        return sets.find(owner, id).orElseGet(() -> {
            String text = documents.get(owner, id).text();
            return TermSet.unstored(TermExtractor.extractWithDoubtful(text, countFor(text)));
        });
    }

    /** What stood in for a model that failed is not kept, so that the model is asked again. */
    public TermSet findOrCreate(PlayerId owner, String id) {
        return sets.find(owner, id).orElseGet(() -> {
            String text = documents.get(owner, id).text();
            FoundTerms found = finder.keyTerms(List.of(text), MOST_FROM_A_MODEL, owner);
            Set<Word> seen = new HashSet<>();
            int count = countFor(text);
            TermSet set = TermSet.unstored(
                    Stream.concat(found.terms().stream(), TermExtractor.extractWithDoubtful(text, count).stream())
                            .filter(term -> seen.add(term.entry().term()))
                            .limit(count)
                            .toList());
            return found.fallback().isPresent() ? set : sets.createIfAbsent(owner, id, set);
        });
    }

    /** Adds the term or mends it. Its own name is hidden in its clue when it is played. */
    public TermSet put(PlayerId owner, String id, Word term, Entry mended) {
        return change(owner, id, set -> set.with(term, new TermSet.Line(Term.of(mended), false)));
    }

    /** A term that the set lacks, as a model's may be, is kept as dropped too. */
    public TermSet setDropped(PlayerId owner, String id, Word term, boolean dropped) {
        return change(
                owner,
                id,
                set -> set.with(
                        term,
                        new TermSet.Line(
                                set.find(term).map(TermSet.Line::term).orElse(Term.of(new Entry(term, ""))), dropped)));
    }

    private TermSet change(PlayerId owner, String id, UnaryOperator<TermSet> change) {
        TermSet current = read(owner, id);
        if (current.revision() == 0) {
            sets.createIfAbsent(owner, id, current);
        }
        return sets.change(owner, id, change);
    }

    private static int countFor(String text) {
        return TermExtractor.isWordList(text)
                ? TermSet.MOST_TERMS - FEWEST_SOUGHT
                : Math.max(FEWEST_SOUGHT, Math.min(MOST_SOUGHT, text.length() / CHARACTERS_PER_TERM));
    }
}
