package dev.wordyard.games;

import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Limits;
import dev.wordyard.core.Refusal;
import java.util.List;
import java.util.Optional;

/** The size and word count of a game that is laid out from a word list. */
public record BoardOptions(GameOption<Integer> size, GameOption<Integer> wordCount) {
    private static final int SMALLEST = 8;

    public static BoardOptions of(int usualSize, int largestSize, int usualWordCount) {
        return new BoardOptions(
                GameOption.clamped("board_size", SMALLEST, largestSize, usualSize),
                GameOption.integer("word_count", 1, Limits.WORDS_PER_GAME, Optional.of(usualWordCount)));
    }

    public static void requireAnyPlaced(List<?> placed, int size) {
        if (placed.isEmpty()) {
            throw new Refusal(
                    ErrorCode.NO_WORD_FITS, "No word of that list fits a board of " + size + " by " + size + ".");
        }
    }
}
