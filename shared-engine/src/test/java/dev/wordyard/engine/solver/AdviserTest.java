package dev.wordyard.engine.solver;

import static dev.wordyard.engine.solver.Games.rows;
import static dev.wordyard.engine.solver.Games.words;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordyard.engine.solver.Advice.Chance;
import dev.wordyard.engine.solver.Review.Verdict;
import dev.wordyard.engine.wordle.Row;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.WordBank;
import dev.wordyard.engine.words.WordBanks;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AdviserTest {
    private static final WordBank BANK = WordBank.of(
            Language.ENGLISH, 5, words("fight light might"), words("bight flams flame pudgy"), words("fight light"));
    private static final List<Row> FAMILY = rows("tight:xgggg");

    private static Adviser adviser(Footing footing, String... likelihoods) {
        return new Solver(BANK, new Likelihoods(List.of(likelihoods))).adviser(footing, false, Set.of());
    }

    private static Adviser weighing(Footing footing) {
        return adviser(footing, "fight 200", "light 500", "might 299");
    }

    private static List<Row> misses(int count) {
        return Collections.nCopies(count, FAMILY.get(0));
    }

    private static List<Verdict> turns(Adviser adviser, List<Row> rows) {
        return ((Review.Judged) adviser.review(rows, Deadline.NEVER).review()).turns();
    }

    @Test
    void weighsEveryWordThatFits() {
        Advice advice = weighing(Footing.LIKELIHOOD).advise(FAMILY, Deadline.NEVER);

        assertThat(advice.rarerWords()).containsExactly("bight");
        assertThat(advice.likeliest())
                .containsExactly(
                        new Chance("light", 0.5),
                        new Chance("might", 0.299),
                        new Chance("fight", 0.2),
                        new Chance("bight", 0.001));
    }

    @Test
    void theLastRowGoesToTheLikeliestWordAndAFullBoardGetsNoPlay() {
        Play last = weighing(Footing.LIKELIHOOD)
                .advise(misses(5), Deadline.NEVER)
                .play()
                .orElseThrow();

        assertThat(last.word()).isEqualTo("light");
        assertThat(last.winChance()).isEqualTo(0.5);
        assertThat(weighing(Footing.LIKELIHOOD)
                        .advise(misses(6), Deadline.NEVER)
                        .play())
                .isEmpty();
        assertThat(adviser(Footing.LIKELIHOOD).advise(misses(6), Deadline.NEVER).play())
                .isEmpty();
    }

    @Test
    void aWordThatIsRuledOutMayStillBeTheBestGuess() {
        Advice advice = Games.solver("fight light might night sight flams", "")
                .adviser(Footing.ANSWERS, false, Set.of("flams"))
                .advise(List.of(), Deadline.NEVER);

        assertThat(advice.matches().words()).doesNotContain("flams");
        assertThat(advice.play().map(Play::word)).contains("flams");
    }

    @ParameterizedTest
    @CsvSource({
        "ANSWERS, flame 900 avoid, flams 900, flams",
        "ANSWERS, flame 900, flams 900 avoid, flame",
        "LIKELIHOOD, flame 3, flams 900, flams",
        "LIKELIHOOD, flame 900, flams 3, flame"
    })
    void anObscureOrSensitiveWordGivesWayToItsEqual(Footing footing, String first, String second, String advised) {
        assertThat(adviser(footing, first, second, "fight 500", "light 500", "might 499")
                        .advise(misses(4), Deadline.NEVER)
                        .play()
                        .map(Play::word))
                .contains(advised);
    }

    @Test
    void aReviewCountsTheWordsThatTheGamePickedFrom() {
        assertThat(turns(weighing(Footing.FAMILIAR), rows("tight:xgggg", "light:ggggg")))
                .extracting(Verdict::candidatesBefore)
                .containsExactly(2, 2);
        assertThat(turns(weighing(Footing.FAMILIAR), rows("tight:xgggg", "bight:ggggg")))
                .as("an unfamiliar answer was possible from the first turn on")
                .extracting(Verdict::candidatesBefore)
                .containsExactly(7, 4);
    }

    @ParameterizedTest
    @CsvSource({"light:ggggg, 99", "fight:ggggg, 39", "flams:xyxxx, 0"})
    void aLastGuessIsRatedByItsChance(String last, int skill) {
        List<Row> game = new ArrayList<>(misses(5));
        game.addAll(rows(last));

        Verdict turn = turns(weighing(Footing.LIKELIHOOD), game).get(5);

        assertThat(turn.best().word()).isEqualTo("light");
        assertThat(turn.skill()).isEqualTo(skill);
    }

    @Test
    void theEnglishBanksKnowTodaysWordsButNoNames() {
        assertThat(words("intro admin cyber morph melee cliche tech barcode")).allMatch(AdviserTest::isEnglish);
        assertThat(words("zurich andre renee")).noneMatch(AdviserTest::isEnglish);
    }

    private static boolean isEnglish(String word) {
        return WordBanks.shipped()
                .find(Language.ENGLISH, word.length())
                .orElseThrow()
                .allows(word);
    }
}
