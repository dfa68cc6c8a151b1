package dev.wordyard.engine.solver;

import java.util.List;

/**
 * A game's review, with the chances behind it.
 *
 * @param choices one for each of the review's turns, and none if the game could not be judged
 */
public record Replay(Review review, List<Choice> choices) {
    /** The best play of a turn, and the best that opens with the player's guess. */
    public record Choice(Play best, Play played) {}
}
