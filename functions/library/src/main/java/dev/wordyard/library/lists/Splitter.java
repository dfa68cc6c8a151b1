package dev.wordyard.library.lists;

import java.util.List;
import java.util.Optional;

/** What parts a line into a term and the rest: a {@link Separator} that has a name, or any {@link SeparatorText}. */
public sealed interface Splitter permits Separator, SeparatorText {
    /** The line's two sides: where it plainly has this separator or, failing that and if asked, anywhere. */
    Optional<List<String>> split(String line, boolean anywhere);

    /** Whether it could stand between further columns, as a dash can and a space cannot. */
    boolean repeats();
}
