package dev.wordyard.engine.solver;

import static dev.wordyard.engine.solver.Games.best;
import static dev.wordyard.engine.solver.Games.rows;
import static dev.wordyard.engine.solver.Games.solver;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordyard.engine.wordle.Row;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.WordBanks;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolverTest {
    private static final Solver FAMILY = solver("fight light might night sight", "flams");

    @Test
    void aWordThatCannotWinMayBeTheBestPlay() {
        assertThat(best(FAMILY, rows("tight:xgggg"), false, Deadline.NEVER))
                .isEqualTo(new BestGuess("flams", 10, 5, true, true));
    }

    @Test
    void hardModeMustGuessThroughAFamily() {
        assertThat(best(FAMILY, rows("tight:xgggg"), true, Deadline.NEVER))
                .isEqualTo(new BestGuess("fight", 15, 5, true, true));
    }

    @Test
    void theLimitIsDroppedWhenNoStrategyAlwaysFinishes() {
        assertThat(best(FAMILY, rows("tight:xgggg", "right:xgggg"), true, Deadline.NEVER))
                .isEqualTo(new BestGuess("fight", 15, 5, false, false));
    }

    @Test
    void aFamilyThatMustBeGuessedWordByWordIsDearButNotImpossible() {
        Solver solver = solver("aihf cihf dihf eihf fihf gihf hihf iihf", "cfab");

        assertThat(best(solver, List.of(), false, Deadline.NEVER))
                .isEqualTo(new BestGuess("cfab", 31, 8, false, false));
    }

    @Test
    void aFullBoardStillGetsAdvice() {
        List<Row> rows = Collections.nCopies(Solver.ROWS, Row.of("flams", "night"));

        assertThat(best(FAMILY, rows, false, Deadline.NEVER)).isEqualTo(new BestGuess("night", 1, 1, false, false));
    }

    @Test
    void thereIsNoBestGuessWithoutACandidate() {
        assertThat(FAMILY.bestGuess(FAMILY.matches(rows("zzzzz:ggggg")), false, Deadline.NEVER))
                .isEmpty();
    }

    @Test
    void aPassedDeadlineStillGetsAStrategy() {
        BestGuess best = best(shipped(Language.ENGLISH, 5), rows("mummy:xxxxx"), false, () -> 0);

        assertThat(best.proven()).isFalse();
        assertThat(best.expectedGuesses()).isBetween(3.0, 3.6);
    }

    @Test
    void aShareOfADeadlinePassesEarlier() {
        long[] left = {100};
        Deadline quarter = ((Deadline) () -> left[0]).share(0.25);

        left[0] = 76;
        assertThat(quarter.hasPassed()).isFalse();
        left[0] = 75;
        assertThat(quarter.hasPassed()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "ENGLISH, crane, moist, false",
        "ENGLISH, crane, built, true",
        "ENGLISH, planet, shadow, false",
        "RUSSIAN, книга, берег, false",
        "RUSSIAN, капитан, телефон, true"
    })
    void followingTheAdviceTakesAsManyGuessesAsItPromises(
            Language language, String opener, String answer, boolean hardMode) {
        Solver solver = shipped(language, opener.length());
        List<Row> rows = List.of(Row.of(opener, answer));
        BestGuess best = best(solver, rows, hardMode, Deadline.NEVER);

        assertThat(best.proven()).isTrue();
        assertThat(playOut(solver, rows, hardMode)).isEqualTo(best.totalGuesses());
    }

    private static int playOut(Solver solver, List<Row> rows, boolean hardMode) {
        assertThat(rows).hasSizeLessThan(Solver.ROWS);
        List<String> candidates = solver.matches(rows).words();
        if (candidates.size() == 1) {
            return 1;
        }
        String guess = best(solver, rows, hardMode, Deadline.NEVER).word();
        int total = candidates.size();
        for (Row row : BruteForce.parts(guess, candidates).keySet()) {
            List<Row> further = new ArrayList<>(rows);
            further.add(row);
            total += row.isWin() ? 0 : playOut(solver, further, hardMode);
        }
        return total;
    }

    private static Solver shipped(Language language, int length) {
        return Solver.of(WordBanks.shipped().find(language, length).orElseThrow());
    }
}
