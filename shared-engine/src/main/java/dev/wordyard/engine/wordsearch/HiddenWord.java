package dev.wordyard.engine.wordsearch;

import dev.wordyard.engine.grid.Line;
import dev.wordyard.engine.words.Word;

/** A word and its place in a word search, from its first letter to its last. */
public record HiddenWord(Word word, Line line) {}
