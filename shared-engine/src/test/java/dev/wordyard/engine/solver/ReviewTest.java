package dev.wordyard.engine.solver;

import static dev.wordyard.engine.solver.Games.rows;
import static dev.wordyard.engine.solver.Games.solver;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.wordyard.engine.solver.Review.Verdict;
import dev.wordyard.engine.wordle.Row;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReviewTest {
    private static final Solver FAMILY = solver("fight light might night sight", "flams pudgy");

    private static List<Verdict> turns(List<Row> rows, boolean hardMode) {
        return ((Review.Judged) FAMILY.review(rows, hardMode, Deadline.NEVER)).turns();
    }

    @Test
    void bestPlayEarnsTopMarksAndASureThingIsNeitherLuckyNorUnlucky() {
        assertThat(turns(rows("flams:xxxxx", "night:ggggg"), false))
                .extracting(Verdict::candidatesBefore, Verdict::candidatesAfter, Verdict::skill, Verdict::luck)
                .containsExactly(tuple(5, 1, 99, 50), tuple(1, 1, 99, 50));
    }

    @Test
    void aGambleCostsSkillWhetherOrNotItComesOff() {
        Verdict won = turns(rows("fight:ggggg"), false).get(0);
        Verdict lost = turns(rows("fight:xgggg"), false).get(0);

        assertThat(won.best().word()).isEqualTo("flams");
        assertThat(won.played().totalGuesses()).isEqualTo(13);
        assertThat(List.of(won.skill(), lost.skill())).containsOnly(39);
        assertThat(List.of(won.luck(), lost.luck())).containsExactly(89, 40);
    }

    @Test
    void aGuessThatTellsNothingEarnsNothing() {
        assertThat(turns(rows("pudgy:xxxyx"), false).get(0).skill()).isZero();
    }

    @Test
    void hardModeIsJudgedAgainstTheGuessesThatItAllows() {
        Verdict second = turns(rows("fight:xgggg", "night:xgggg"), true).get(1);

        assertThat(second.best().word()).endsWith("ight");
        assertThat(second.skill()).isEqualTo(99);
    }

    @Test
    void aLastGuessThatCannotWinEarnsNothing() {
        String miss = "pudgy:xxxyx";

        assertThat(turns(rows(miss, miss, miss, miss, miss, "flams:xxxxx"), false)
                        .get(5)
                        .skill())
                .isZero();
    }

    @Test
    void rowsOfNoPossibleGameAreRefused() {
        assertThat(FAMILY.review(rows("fight:xgggg", "flams:gxxxx"), false, Deadline.NEVER))
                .isEqualTo(new Review.Contradictory(List.of(0, 1)));
        assertThat(FAMILY.review(rows("zzzzz:ggggg"), false, Deadline.NEVER)).isEqualTo(new Review.NoWordFits());
    }
}
