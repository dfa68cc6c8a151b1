package dev.wordyard.library.documents;

/**
 * A line of a PDF and its place on the page, in points from the top left.
 *
 * @param size the height of its type
 */
record PdfLine(Passage passage, int page, float left, float right, float baseline, float size) {}
