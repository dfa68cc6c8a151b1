package dev.wordyard.engine.crossword;

/** Counts a search's steps. Time would do as well, but then a seed would give another puzzle on another machine. */
final class StepCounter {
    private long spent;

    void spend(long steps) {
        spent += steps;
    }

    long spent() {
        return spent;
    }
}
