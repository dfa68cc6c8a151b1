package dev.wordyard.engine.hangman;

import dev.wordyard.engine.vocabulary.Difficulty;

/** The difficulty that a player asks of a whole game: the percentage of its terms to come from each rating. */
public enum Level {
    EASY(100, 0),
    MEDIUM(0, 0),
    HARD(0, 100),
    MIXED(30, 20);

    private final int easyPercent;
    private final int hardPercent;

    Level(int easyPercent, int hardPercent) {
        this.easyPercent = easyPercent;
        this.hardPercent = hardPercent;
    }

    /** How many of a game's terms should have this rating. The three shares add up to the count. */
    public int share(Difficulty difficulty, int termCount) {
        int easy = Math.round(termCount * easyPercent / 100f);
        int hard = Math.round(termCount * hardPercent / 100f);
        return switch (difficulty) {
            case EASY -> easy;
            case MEDIUM -> termCount - easy - hard;
            case HARD -> hard;
        };
    }
}
