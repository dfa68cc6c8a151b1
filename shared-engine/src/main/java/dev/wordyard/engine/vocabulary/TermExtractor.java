package dev.wordyard.engine.vocabulary;

import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.Word;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Finds the key terms of study material, with no model. The same text always gives the same terms. */
public final class TermExtractor {
    /** A scope with more text than this is read in part: an equal share from the start of each document. */
    private static final int MOST_CHARACTERS = 2_000_000;

    private static final int FEWEST_LETTERS = 3;
    private static final int MOST_LETTERS = 40;

    private TermExtractor() {}

    /** Up to {@code count} terms, best first. Several documents take turns, so that each is represented. */
    public static List<Term> extract(List<String> documents, int count) {
        return extract(documents, count, false);
    }

    /** For someone who means to learn all of a document and can mend a clue: terms with a poor one come too, last. */
    public static List<Term> extractWithDoubtful(String document, int count) {
        return extract(List.of(document), count, true);
    }

    private static List<Term> extract(List<String> documents, int count, boolean withDoubtful) {
        int share = shareOfEach(documents);
        List<List<Entry>> found = documents.stream()
                .map(text -> entriesOf(text.substring(0, Math.min(text.length(), share)), count, withDoubtful))
                .toList();
        List<Term> terms = new ArrayList<>();
        Set<Word> seen = new HashSet<>();
        int longest = found.stream().mapToInt(List::size).max().orElse(0);
        for (int rank = 0; rank < longest; rank++) {
            for (List<Entry> entries : found) {
                if (rank < entries.size()
                        && terms.size() < count
                        && seen.add(entries.get(rank).term())) {
                    terms.add(Term.of(entries.get(rank)));
                }
            }
        }
        return List.copyOf(terms);
    }

    /** Whether the document is a list of terms, which {@link #extract} takes as it stands. */
    public static boolean isWordList(String document) {
        return Glossary.read(document).isPresent();
    }

    /** Whether the document is prose in a language that has no grammar here, so that only its bold terms are found. */
    public static boolean lacksGrammarFor(String document) {
        return !Grammars.has(Language.guess(document)) && !isWordList(document);
    }

    /** Whether a game can use the word: it has 3 to 40 letters. */
    public static boolean isPlayable(Word term) {
        return term.text().codePoints().filter(Character::isLetter).count() >= FEWEST_LETTERS
                && term.length() <= MOST_LETTERS;
    }

    private static int shareOfEach(List<String> documents) {
        long total = documents.stream().mapToLong(String::length).sum();
        return total <= MOST_CHARACTERS ? MOST_CHARACTERS : MOST_CHARACTERS / documents.size();
    }

    private static List<Entry> entriesOf(String document, int count, boolean withDoubtful) {
        Language language = Language.guess(document);
        return Glossary.read(document)
                .map(entries -> entries.stream()
                        .flatMap(entry -> RunOnEntries.parted(entry, language).stream())
                        .map(entry -> GlossaryClue.of(entry, language))
                        .filter(entry -> isPlayable(entry.term()))
                        .filter(isNew(new HashSet<>()))
                        .limit(count)
                        .toList())
                .orElseGet(() -> Grammars.has(language)
                        ? ChapterTerms.of(document, language, count, withDoubtful)
                        : BoldTerms.of(document, count));
    }

    private static Predicate<Entry> isNew(Set<Word> seen) {
        return entry -> seen.add(entry.term());
    }
}
