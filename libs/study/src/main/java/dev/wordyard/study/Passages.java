package dev.wordyard.study;

import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Word;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds where in a document a term and its clue came from. */
public final class Passages {
    private static final Pattern SENTENCE_END = Pattern.compile("(?<=[.!?…])\\s+|\\n");
    private static final Pattern MARKUP = Pattern.compile("(?m)^#+ |\\*");
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]{3,}");
    private static final int LONGEST = 900;

    /** Its likeness is how many of the clue's words its best sentence has. */
    public record Passage(String text, long likeness) {}

    private Passages() {}

    /** The sentence that is most like the clue, with its neighbours, in a paragraph that has the term. */
    public static Optional<Passage> find(String document, Entry entry) {
        String term = Word.lowerCase(entry.term().display());
        Set<String> wanted = wordsOf(entry.term().display() + " " + entry.definition());
        Optional<Passage> best = Optional.empty();
        for (String paragraph : MARKUP.matcher(document).replaceAll("").split("\n\n", -1)) {
            List<String> sentences = SENTENCE_END.splitAsStream(paragraph).toList();
            // A clue may have its term in another form than the text.
            int bonus = Word.lowerCase(paragraph).contains(term) ? 2 : 0;
            for (int index = 0; index < sentences.size(); index++) {
                long likeness = bonus
                        + wordsOf(sentences.get(index)).stream()
                                .filter(wanted::contains)
                                .count();
                if (likeness > best.map(Passage::likeness).orElse(2L)) {
                    best = Optional.of(new Passage(around(sentences, index), likeness));
                }
            }
        }
        return best;
    }

    private static String around(List<String> sentences, int index) {
        String wide =
                String.join(" ", sentences.subList(Math.max(0, index - 1), Math.min(sentences.size(), index + 2)));
        String text = wide.length() <= LONGEST ? wide : sentences.get(index);
        return text.codePointCount(0, text.length()) <= LONGEST
                ? text
                : text.substring(0, text.offsetByCodePoints(0, LONGEST)) + "…";
    }

    private static Set<String> wordsOf(String text) {
        return WORD.matcher(Word.lowerCase(text))
                .results()
                .map(MatchResult::group)
                .collect(Collectors.toSet());
    }
}
