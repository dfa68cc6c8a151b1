/**
 * Word search. {@link WordSearchGenerator} makes a {@link WordSearchPuzzle}, and {@link WordSearch} plays it.
 *
 * <p>To read the generator, start at {@code Packer}. It places words on a {@code Board} through {@code SparsePlacer}
 * when there is room and {@code DensePlacer} when there is not. {@code Filler} fills the rest, and
 * {@code AccidentalWords} finds whatever the board spells by accident.
 */
package dev.wordyard.engine.wordsearch;
