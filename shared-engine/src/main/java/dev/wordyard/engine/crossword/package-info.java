/**
 * Crosswords. {@link CrosswordGenerator} makes a {@link CrosswordPuzzle}, and {@link Crossword} plays it.
 *
 * <p>The generator works on a {@code Canvas}. {@code BeamSearch} grows a first layout, and {@code Annealing} improves
 * it by letting {@code Wrecker} tear words out and {@code Builder} put them back. The crossing rules are in
 * {@code SpotFinder}, and {@code Merit} says which layout is better.
 */
package dev.wordyard.engine.crossword;
