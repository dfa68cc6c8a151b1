package dev.wordyard.engine.hangman;

/** What a hangman player can do, in any round that is still open. */
public sealed interface HangmanMove {
    /** The round, counted from 0. */
    int roundIndex();

    /** Tries a letter, as it was typed. */
    record Guess(int roundIndex, String letter) implements HangmanMove {}

    /** Spends a hint token to be given a letter. */
    record Hint(int roundIndex) implements HangmanMove {}

    /** Spends a hint token on the letter in a chosen slot, counted from 0. */
    record HintAt(int roundIndex, int position) implements HangmanMove {}
}
