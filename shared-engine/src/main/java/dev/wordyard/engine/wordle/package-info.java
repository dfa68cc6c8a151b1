/**
 * Wordle. {@link Wordle} is the game. {@link Feedback}, {@link Row} and {@link HardMode} are its rules, which the
 * solver shares.
 */
package dev.wordyard.engine.wordle;
