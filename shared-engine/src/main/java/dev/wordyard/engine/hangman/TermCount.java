package dev.wordyard.engine.hangman;

/** How many rounds a game has. */
public final class TermCount {
    public static final int FEWEST = 3;
    public static final int MOST = 15;
    private static final int SHORT_GAME = 5;
    private static final int LONGEST_FROM_A_LIST = 10;

    private TermCount() {}

    /** The usual count for a text of this many characters. */
    public static int forText(int characters) {
        if (characters < 2_000) {
            return SHORT_GAME;
        }
        if (characters < 6_000) {
            return 8;
        }
        return characters < 12_000 ? 10 : MOST;
    }

    /** The usual count for a list. It may exceed a very short list, whose game then warns of its few terms. */
    public static int forList(int entries) {
        return Math.max(SHORT_GAME, Math.min(LONGEST_FROM_A_LIST, entries));
    }
}
