/**
 * What every game says about text. Start at {@link Word}, which has a display form and one {@link Letter} for each
 * cell.
 *
 * <p>The shipped data is reached through {@link BuiltInCategories}, {@link WordBanks} and {@link OffensiveWords}.
 */
package dev.wordyard.engine.words;
