package dev.wordyard.engine.vocabulary;

/** What an English token can be, before its neighbours are looked at. */
enum WordKind {
    DETERMINER,
    PREPOSITION,
    SUBJECT,
    MODAL,
    AUXILIARY,
    LINK,
    ADVERB,
    PAST,
    GERUND,
    POSSESSIVE,
    ADJECTIVE,
    NOUN,
    NOUN_OR_VERB,
    VERB,
    NUMBER,
    SIGN;

    /** Whether it is grammar or punctuation, which no ordinary term holds. */
    boolean partsPhrases() {
        return switch (this) {
            case DETERMINER, PREPOSITION, SUBJECT, MODAL, AUXILIARY, LINK, SIGN -> true;
            default -> false;
        };
    }
}
