package dev.wordyard.platform.games;

import dev.wordyard.platform.http.ApiException;
import dev.wordyard.platform.http.Fields;
import dev.wordyard.platform.http.Limits;
import java.util.List;

/** The size and word count of a game that is laid out from a word list. */
public record BoardOptions(int size, int wordCount) {
    private static final int SMALLEST = 8;

    /** These options, but for what the request asks otherwise. A size out of range is moved into it. */
    public BoardOptions asAskedIn(Fields options, int largest) {
        return new BoardOptions(
                options.find("board_size")
                        .map(field -> field.clamped(SMALLEST, largest))
                        .orElse(size),
                options.find("word_count")
                        .map(field -> field.integer(1, Limits.WORDS_PER_GAME))
                        .orElse(wordCount));
    }

    public void requireAnyPlaced(List<?> placed) {
        if (placed.isEmpty()) {
            throw ApiException.unusable(
                    "no_word_fits", "No word of that list fits a board of " + size + " by " + size + ".");
        }
    }
}
