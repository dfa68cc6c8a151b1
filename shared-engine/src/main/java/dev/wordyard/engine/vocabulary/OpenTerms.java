package dev.wordyard.engine.vocabulary;

import static java.util.Comparator.comparingInt;

import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Mention;
import dev.wordyard.engine.words.Word;
import java.util.Collection;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The terms that a player has yet to find, and how a clue reads while they must stay secret. */
public final class OpenTerms {
    /** Stands in a clue for an open term that is not its answer. Only the answer is a {@link Mention#BLANK}. */
    public static final String OTHER_TERM = "[…]";

    private static final Pattern BLANK = Pattern.compile("_{3,}");

    private record Secret(Word term, Mention mention) {}

    /** Longest first, or hiding "cell" would leave half of "cell wall" to be read. */
    private final List<Secret> secrets;

    private OpenTerms(List<Secret> secrets) {
        this.secrets = secrets;
    }

    public static OpenTerms of(Collection<Word> terms) {
        return new OpenTerms(terms.stream()
                .sorted(comparingInt(Word::length).reversed())
                .map(term -> new Secret(term, Mention.of(term)))
                .toList());
    }

    /** The entry's definition as it may be shown now. Once its term is no longer open, that fills its blanks. */
    public String clueOf(Entry entry) {
        String clue = entry.definition();
        boolean isOpen = false;
        for (Secret secret : secrets) {
            boolean isAnswer = secret.term().equals(entry.term());
            clue = secret.mention().replacedIn(clue, isAnswer ? Mention.BLANK : OTHER_TERM);
            isOpen |= isAnswer;
        }
        // In brackets, because the blank may have held another form of the word.
        String filling = Matcher.quoteReplacement("[" + entry.term().display() + "]");
        return isOpen ? clue : BLANK.matcher(clue).replaceAll(filling);
    }

    /** A text that has no answer of its own, such as a title, with a blank for each open term. */
    public String blankedIn(String text) {
        String blanked = text;
        for (Secret secret : secrets) {
            blanked = secret.mention().blankedIn(blanked);
        }
        return blanked;
    }
}
