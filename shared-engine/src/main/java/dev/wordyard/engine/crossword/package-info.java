/**
 * Crosswords. {@link CrosswordGenerator} makes a {@link CrosswordPuzzle}, and {@link Crossword} plays it.
 *
 * <p>The generator works on a {@code Canvas}. {@code BeamSearch} grows a first layout, and {@code Annealing} improves
 * it by letting {@code WordRemover} tear words out and {@code GreedyBuilder} put them back. The crossing rules are in
 * {@code SpotFinder}, and {@code LayoutScore} says which layout is better.
 */
package dev.wordyard.engine.crossword;
