/**
 * Hangman over a set of terms. {@link Lineup} chooses and orders them, and {@link Hangman} plays one {@link Round} for
 * each. Lives and scoring are in the round.
 */
package dev.wordyard.engine.hangman;
