package dev.wordyard.engine.wrdler;

import java.util.Arrays;

/** The verdict on a final score, best first. */
public enum Tier {
    FANTASTIC("Fantastic", 42),
    GREAT("Great", 38),
    GOOD("Good", 34),
    KEEP_PRACTICING("Keep practicing", 0);

    private final String label;
    private final int lowestScore;

    Tier(String label, int lowestScore) {
        this.label = label;
        this.lowestScore = lowestScore;
    }

    public static Tier of(int score) {
        return Arrays.stream(values())
                .filter(tier -> score >= tier.lowestScore)
                .findFirst()
                .orElseThrow();
    }

    public String label() {
        return label;
    }
}
