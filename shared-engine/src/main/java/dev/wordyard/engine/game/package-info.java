/**
 * The contract that all games share. Start at {@link Game}: playing a move gives a {@link Turn}, and all chance comes
 * from a {@link SeededRandom}.
 */
package dev.wordyard.engine.game;
