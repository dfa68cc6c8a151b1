package dev.wordyard.engine.wordle;

import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.Letter;
import dev.wordyard.engine.words.SpellingRules;
import dev.wordyard.engine.words.Word;
import dev.wordyard.engine.words.WordBank;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/**
 * The words of the list that a game's answer came from, which are always allowed as guesses.
 *
 * <p>A list in a language that has no bank is played in its own alphabet, and then any letters make a guess.
 *
 * @param words in lower case, and all of the answer's length
 */
public record ListWords(Set<String> words, SpellingRules rules) {
    public static final ListWords NONE = new ListWords(Set.of(), SpellingRules.NONE);

    public ListWords {
        words = Set.copyOf(words);
    }

    /** Those of the terms that a game in the bank's language could hide, as it spells them, in their order. */
    public static List<String> playable(List<Word> terms, Language bank) {
        ListWords list = new ListWords(Set.of(), SpellingRules.of(terms));
        return terms.stream()
                .flatMap(term -> list.spelling(term.text(), bank).stream())
                .filter(word -> word.length() >= WordBank.SHORTEST && word.length() <= WordBank.LONGEST)
                .distinct()
                .toList();
    }

    public boolean hasOwnAlphabet(Language bank) {
        return rules.hasKeys() && !locale().getLanguage().equals(bank.code());
    }

    List<Letter> alphabet(Language bank) {
        return hasOwnAlphabet(bank) ? rules.keys() : bank.alphabet();
    }

    /** Nothing when the text has anything but letters of the alphabet. */
    Optional<String> spelling(String typed, Language bank) {
        if (!hasOwnAlphabet(bank)) {
            String alphabet = WordBank.alphabet(bank);
            return Optional.of(WordBank.spelling(typed, bank))
                    .filter(word -> word.chars().allMatch(letter -> alphabet.indexOf(letter) >= 0));
        }
        StringBuilder word = new StringBuilder();
        for (String symbol : Word.of(typed, rules).symbols()) {
            // A row has one colour for each char.
            Optional<String> letter = rules.letter(symbol)
                    .flatMap(rules::keyFor)
                    .map(key -> key.glyph().toLowerCase(locale()))
                    .filter(lower -> lower.length() == 1);
            if (letter.isEmpty()) {
                return Optional.empty();
            }
            word.append(letter.get());
        }
        return Optional.of(word.toString());
    }

    boolean allows(String word, WordBank bank) {
        return hasOwnAlphabet(bank.language()) || bank.allows(word) || words.contains(word);
    }

    private Locale locale() {
        return rules.language()
                .map(language -> Locale.forLanguageTag(language.tag()))
                .orElse(Locale.ROOT);
    }
}
