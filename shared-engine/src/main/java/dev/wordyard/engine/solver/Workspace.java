package dev.wordyard.engine.solver;

import java.util.List;

/** The tables and buffers that all searches of one request share. It is not safe for use by several threads. */
final class Workspace {
    final boolean hardMode;
    final Candidates candidates;
    final GuessPool pool;
    final Separators separators;
    final HardModeConstraints hints;
    final WordFamilies families;
    final Splitter splitter;

    /** The candidates may be guessed whether or not they are among the guesses. */
    Workspace(List<String> candidateWords, List<Spelling> guesses, boolean hardMode, Deadline deadline) {
        this.hardMode = hardMode;
        candidates = new Candidates(candidateWords);
        pool = new GuessPool(candidates, guesses, hardMode, deadline);
        separators = new Separators(candidates, pool);
        hints = new HardModeConstraints(candidates, pool);
        families = new WordFamilies(candidates);
        splitter = new Splitter(candidates);
    }

    /** The hints that bind after a guess, for the part that begins with this word. */
    int hintsAfter(Position position, Spelling guess, int word) {
        return hardMode ? hints.restated(position, word) | hints.givenBy(guess, word) : HardModeConstraints.NONE;
    }
}
