package dev.wordyard.engine.grid;

import dev.wordyard.engine.words.Word;
import java.util.List;

/**
 * The words that a game was asked to hold and that found no place.
 *
 * @param words empty when the game drew a few words of a longer list, so that no particular one was asked for
 */
public record LeftOut(int count, List<Word> words) {
    public static final LeftOut NONE = new LeftOut(0, List.of());

    public LeftOut {
        words = List.copyOf(words);
    }

    /** What is missing from a puzzle that was to hold so many words of a pool, or all that the pool has. */
    public static LeftOut of(List<Word> pool, int asked, List<Word> placed) {
        List<Word> absent = Shortlist.of(pool, Shortlist.LARGEST_SIZE).leftOutOf(placed).stream()
                .map(Unplaced::word)
                .toList();
        int missing = asked - placed.size();
        return missing < absent.size() ? new LeftOut(missing, List.of()) : new LeftOut(absent.size(), absent);
    }
}
