package dev.wordyard.engine.crossword;

import dev.wordyard.engine.grid.Line;
import dev.wordyard.engine.words.Entry;

/** An answer with its clue, and its place: east for across, south for down. */
public record PlacedEntry(Entry entry, Line line) {}
