/** Fills a crossword grid with words from a dictionary. Start at {@link GridFiller}. */
package dev.wordyard.engine.fill;
