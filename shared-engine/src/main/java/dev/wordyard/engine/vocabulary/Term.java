package dev.wordyard.engine.vocabulary;

import dev.wordyard.engine.words.Entry;

/** A word or phrase worth learning, with its definition and how hard it is. */
public record Term(Entry entry, Difficulty difficulty) {
    /** The entry, rated by its spelling. */
    public static Term of(Entry entry) {
        return new Term(entry, Difficulty.of(entry.term()));
    }
}
