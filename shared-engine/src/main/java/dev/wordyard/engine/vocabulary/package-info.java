/**
 * Finds the key terms of study material, with no model. {@link TermExtractor} is the way in.
 *
 * <p>{@code Glossary} reads a document that is really a list. Any other goes through {@code ChapterTerms}:
 * {@code Prose} cuts it into sentences, {@code DocumentIndex} gathers its noun phrases and the {@code Cues} that point
 * at them, {@code Evidence} scores them, and {@code Clues} writes a clue for the best. What differs between languages
 * is behind {@code Grammar}.
 */
package dev.wordyard.engine.vocabulary;
