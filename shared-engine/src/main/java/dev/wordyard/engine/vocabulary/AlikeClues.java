package dev.wordyard.engine.vocabulary;

import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Mention;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Keeps two terms out of one game when a player could not tell their clues apart: the clues have the same words, or
 * differ only in which of the two terms they name, as one sentence does with its blank in two places.
 */
public final class AlikeClues {
    private static final Pattern WORD = Pattern.compile(Mention.BLANK + "|[\\p{L}\\p{N}\\p{M}]++|[\\p{S}-]");

    private AlikeClues() {}

    /** The terms in order, less any whose clue is like an earlier one's. Those return last, to make up {@code fewest}. */
    public static List<Term> without(List<Term> terms, int fewest) {
        Set<List<String>> clues = new HashSet<>();
        Set<List<String>> statements = new HashSet<>();
        List<Term> distinct = new ArrayList<>();
        List<Term> alike = new ArrayList<>();
        for (Term term : terms) {
            List<String> clue = words(term.entry().definition());
            List<String> statement = statement(term.entry());
            if (!clue.isEmpty() && (clues.contains(clue) || statements.contains(statement))) {
                alike.add(term);
            } else {
                distinct.add(term);
                clues.add(clue);
                statements.add(statement);
            }
        }
        alike.stream().limit(Math.max(0, fewest - distinct.size())).forEach(distinct::add);
        return List.copyOf(distinct);
    }

    /** The words of the clue and its term together, in no order. */
    private static List<String> statement(Entry entry) {
        return words(entry.term().display() + " " + entry.definition().replace(Mention.BLANK, " ")).stream()
                .sorted()
                .toList();
    }

    private static List<String> words(String text) {
        return WORD.matcher(Token.fold(text)).results().map(MatchResult::group).toList();
    }
}
