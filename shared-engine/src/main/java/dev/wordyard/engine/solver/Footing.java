package dev.wordyard.engine.solver;

/** What is assumed about how a game picked its answer. */
public enum Footing {
    /** The bank's likely answers are equally likely. Other words count only when none of those fits. */
    ANSWERS,
    /** Any allowed word may be the answer, by its likelihood. A bank that has none is taken as {@link #ANSWERS}. */
    LIKELIHOOD,
    /** The bank's familiar words are equally likely, as in Wordyard's own game. When none fits, as {@link #LIKELIHOOD}. */
    FAMILIAR
}
