package dev.wordyard.core.json;

/**
 * Marks a record as a view or a stored form, whose components are its JSON fields.
 *
 * <p>No other record can be written, so a game cannot slip into a reply with its answers. An empty {@code Optional} is
 * left out, and a null is written as null.
 */
public interface JsonRecord {}
