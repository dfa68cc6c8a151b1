/** Recall: see a clue and type its term. */
package dev.wordyard.engine.recall;
