package dev.wordyard.engine.vocabulary;

import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Mention;
import dev.wordyard.engine.words.Word;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** The terms of prose in a language without a grammar: what its author set in bold, with the sentence as the clue. */
final class BoldTerms {
    private static final int MOST_TERM_WORDS = 5;
    private static final int FEWEST_CLUE_WORDS = 4;
    private static final Pattern OUTER_SIGNS = Pattern.compile("^[^\\p{L}\\p{N}]+|[^\\p{L}\\p{N}\\p{M}]+$");

    private BoldTerms() {}

    static List<Entry> of(String document, int count) {
        Set<Word> seen = new HashSet<>();
        return Prose.sentences(document).stream()
                .filter(sentence -> !sentence.heading() && !sentence.isQuestion())
                .flatMap(sentence -> boldPhrases(sentence).stream()
                        .filter(phrase -> isTerm(phrase, sentence))
                        .map(phrase ->
                                Entry.of(phrase, Mention.of(Word.of(phrase)).blankedIn(sentence.text()))))
                .filter(entry -> seen.add(entry.term()))
                .limit(count)
                .toList();
    }

    private static boolean isTerm(String phrase, Sentence sentence) {
        long words = ClueText.wordCount(phrase);
        return TermExtractor.isPlayable(Word.of(phrase))
                && words <= MOST_TERM_WORDS
                && ClueText.wordCount(sentence.text()) - words >= FEWEST_CLUE_WORDS;
    }

    private static List<String> boldPhrases(Sentence sentence) {
        List<String> phrases = new ArrayList<>();
        int start = -1;
        for (Token token : sentence.tokens()) {
            boolean bold = token.emphasis() == Token.Emphasis.BOLD;
            if (bold && start < 0) {
                start = token.start();
            } else if (!bold && start >= 0) {
                phrases.add(sentence.text().substring(start, token.start()));
                start = -1;
            }
        }
        if (start >= 0) {
            phrases.add(sentence.text().substring(start));
        }
        return phrases.stream()
                .map(phrase -> OUTER_SIGNS.matcher(phrase).replaceAll(""))
                .toList();
    }
}
