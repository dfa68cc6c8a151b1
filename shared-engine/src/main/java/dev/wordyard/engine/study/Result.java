package dev.wordyard.engine.study;

import dev.wordyard.engine.words.Word;

/** One term of a game, once the player is done with it. */
public record Result(Word term, Performance performance) {}
