package dev.wordyard.challenges;

import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.games.store.GameInfo;
import dev.wordyard.games.store.GameInfo.Outcome;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A player's ended, ranked Wordles. Giving up is a loss.
 *
 * @param guesses the wins in one guess, in two, and so on
 * @param winStreak counts games, not days
 */
record WordleTotals(int played, int won, List<Integer> guesses, Streak winStreak) implements JsonRecord {
    private static final int ROWS = 6;
    private static final int POINTS_PER_ROW = 10;

    static final WordleTotals NONE = new WordleTotals(0, 0, Collections.nCopies(ROWS, 0), new Streak(0, 0));

    static boolean counts(GameInfo game) {
        return game.label().type().equals("wordle") && game.label().ranked();
    }

    WordleTotals plus(Outcome outcome) {
        if (outcome.score() == 0) {
            return new WordleTotals(played + 1, won, guesses, new Streak(0, winStreak.longest()));
        }
        List<Integer> spread = new ArrayList<>(guesses);
        int row = guessesOf(outcome) - 1;
        spread.set(row, spread.get(row) + 1);
        int run = winStreak.current() + 1;
        return new WordleTotals(played + 1, won + 1, spread, new Streak(run, Math.max(run, winStreak.longest())));
    }

    /** An older game has only its score, in which a hint cost as much as a guess. */
    private static int guessesOf(Outcome win) {
        return win.guesses() > 0 ? win.guesses() : Math.min(ROWS, ROWS + 1 - win.score() / POINTS_PER_ROW);
    }
}
