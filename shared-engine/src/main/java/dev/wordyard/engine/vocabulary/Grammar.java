package dev.wordyard.engine.vocabulary;

import java.util.List;
import java.util.Set;

/** What term extraction needs to know of a language. Words are passed in lower case unless they are tokens. */
interface Grammar {
    Cues cues();

    Wording wording();

    /** One role for each token. */
    List<Role> roles(List<Token> tokens);

    /** What all the forms of a noun or adjective share. */
    String stem(String word);

    boolean isPlural(String word);

    /** From 0 for a rare or technical word to 1 for one of the commonest. */
    double commonness(String word);

    /** Like {@link #commonness}, but by counts of everyday text, which tell rare words apart more finely. */
    default double frequency(String word) {
        return commonness(word);
    }

    /** Whether the noun talks about the text or about nothing in particular, as "example" does. */
    boolean isVague(String word);

    /** Whether terms are often built on the noun, as they are on "theory". */
    boolean isTechnical(String word);

    /** Which word of a noun phrase names the kind of thing: "rate" in "birth rate" and in "rate of return". */
    int head(List<String> words);

    /** The runs of words that stand where only a term would, such as between "is called" and a full stop. */
    default List<Phrase> framedPhrases(Sentence sentence) {
        return List.of();
    }

    /** Whether a phrase stands in the form that a glossary would list. */
    default boolean isHeadword(List<String> words, Set<String> attested) {
        return true;
    }

    /** A definition, as it reads once it is no longer part of its sentence. Empty if it cannot stand alone. */
    default String standalone(String definition) {
        return definition;
    }

    /**
     * A phrase in an oblique case as a glossary would list it.
     *
     * @param attested every word of the document, which settles what an ending leaves open
     */
    default List<String> nominative(List<String> words, Set<String> attested) {
        return words;
    }
}
