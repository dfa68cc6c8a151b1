package dev.wordyard.library.lists;

import java.nio.charset.Charset;
import java.util.Optional;

/**
 * What the user has settled about a file. The reader proposes the rest.
 *
 * @param definitionColumn from 0, or -1 for none
 */
public record Choices(
        Optional<Charset> encoding,
        Optional<String> sheet,
        Optional<Splitter> separator,
        Optional<Boolean> header,
        Optional<Integer> termColumn,
        Optional<Integer> definitionColumn) {
    public static final Choices NONE = new Choices(
            Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());

    /** Whether the user has said how the input splits, and so that it is a list. */
    boolean isSettled() {
        return separator.isPresent() || hasColumns();
    }

    boolean hasColumns() {
        return termColumn.isPresent() || definitionColumn.isPresent();
    }
}
