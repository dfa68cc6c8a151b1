package dev.wordyard.engine.vocabulary;

/** What a token does in its sentence, as far as finding noun phrases needs to know. */
enum Role {
    NOUN,
    /** May stand in a noun phrase, but not end one. */
    MODIFIER,
    VERB,
    OTHER;

    boolean isNominal() {
        return this == NOUN || this == MODIFIER;
    }
}
