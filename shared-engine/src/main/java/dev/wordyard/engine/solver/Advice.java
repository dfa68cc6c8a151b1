package dev.wordyard.engine.solver;

import java.util.List;
import java.util.Optional;

/**
 * What an {@link Adviser} says of a position.
 *
 * @param rarerWords the allowed words that fit but are not among the matches, in alphabetical order
 * @param likeliest every word that was weighed, the likeliest first
 * @param play nothing when no word fits
 */
public record Advice(Matches matches, List<String> rarerWords, List<Chance> likeliest, Optional<Play> play) {
    /** A word, and the probability that it is the answer. */
    public record Chance(String word, double probability) {}
}
