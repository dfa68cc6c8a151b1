package dev.wordyard.games;

import dev.wordyard.content.WordSource;
import dev.wordyard.engine.vocabulary.Term;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.Word;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The terms for a new game, in the order in which its player should meet them.
 *
 * @param groups of equal urgency. A game takes all of one before any of the next
 * @param unmet those that the player has yet to meet
 * @param usualCount how many to play when the request does not say, where that is not for the game to choose
 */
public record OrderedTerms(
        String title, Language language, List<List<Term>> groups, Set<Word> unmet, Optional<Integer> usualCount) {
    public WordSource all() {
        return new WordSource(
                title,
                language,
                groups.stream().flatMap(List::stream).map(Term::entry).toList());
    }
}
