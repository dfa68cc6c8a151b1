package dev.wordyard.engine.solver;

import static dev.wordyard.engine.solver.Games.rows;
import static dev.wordyard.engine.solver.Games.solver;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordyard.engine.solver.Matches.LetterShare;
import dev.wordyard.engine.wordle.Row;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.WordBank;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class MatchesTest {
    @Test
    void aGreyCopyOfAGreenLetterRulesOutTheGuessItself() {
        assertThat(solver("slate spate state", "").matches(rows("state:gxggg")).words())
                .containsExactly("slate", "spate");
    }

    @Test
    void allAllowedWordsAreTriedOnlyWhenNoLikelyAnswerFits() {
        Solver solver = solver("slate crane", "spate abbey");

        assertThat(solver.matches(rows("state:gxggg")).words()).containsExactly("slate");
        assertThat(solver.matches(rows("slate:gxggg")).words()).containsExactly("spate");
        assertThat(solver.matches(rows("zzzzz:ggggg")).words()).isEmpty();
    }

    @Test
    void theMostTypicalWordHasTheCommonestLettersInTheirPlaces() {
        assertThat(solver("crane crone crony", "").matches(List.of()).mostTypical())
                .contains("crone");
        assertThat(solver("might light", "").matches(List.of()).mostTypical()).contains("light");
    }

    @Test
    void aLetterCountsOnceForEachWordAndTiesGoAlphabetically() {
        assertThat(solver("noon moon mono", "").matches(List.of()).letterShares())
                .containsExactly(new LetterShare('n', 100), new LetterShare('o', 100), new LetterShare('m', 67));
    }

    @Test
    void onlyTheRowsOfAContradictionAreNamed() {
        assertThat(conflicts("ocean:gyyxx", "train:xxgxy")).containsExactly(0, 1);
        assertThat(conflicts("crane:gxxxx", "moist:xxxxx", "build:gxxxx")).containsExactly(0, 2);
        assertThat(conflicts("crane:xxxxx", "moist:xxxxx")).isEmpty();
    }

    @Test
    void aRowCanContradictItself() {
        assertThat(conflicts("moist:xxxxx", "crane:ggggy")).containsExactly(1);
        assertThat(conflicts("speed:xxxyx")).containsExactly(0);
    }

    @Test
    void someContradictionsNeedManyRows() {
        assertThat(conflicts("abqqq:yyxxx", "cdqqq:yyxxx", "efqqq:yyxxx")).containsExactly(0, 1, 2);
        assertThat(conflicts("abcde:xxxxx", "fghij:xxxxx", "klmno:xxxxx", "pqrst:xxxxx", "uvwxy:xxxxx", "zzzzz:xxxxx"))
                .containsExactly(0, 1, 2, 3, 4, 5);
    }

    @Test
    void contradictingRowsAreMergedForgivingly() {
        Solver solver = solver("blimp climb flick slick", "");

        assertThat(solver.matches(rows("crane:gxxxx", "buddy:gxxxx")).words()).containsExactly("blimp");
        assertThat(solver.matches(rows("kranz:xxxxx", "knave:yxxxx")).words()).containsExactly("flick", "slick");
    }

    private static List<Integer> conflicts(String... written) {
        return Contradictions.among(rows(written), Language.ENGLISH);
    }

    @Provide
    Arbitrary<List<Row>> anyRows() {
        Arbitrary<String> words = Arbitraries.strings().withChars("abcd").ofLength(4);
        Arbitrary<String> results = Arbitraries.strings().withChars("gyx").ofLength(4);
        return words.flatMap(answer -> Arbitraries.oneOf(
                        Combinators.combine(words, results).as(Row::new), words.map(guess -> Row.of(guess, answer)))
                .list()
                .ofMinSize(1)
                .ofMaxSize(3));
    }

    @Property(seed = "5", tries = 1000)
    void rowsConflictExactlyWhenNoStringFitsThem(@ForAll("anyRows") List<Row> rows) {
        // One letter that is never guessed stands for all such letters.
        boolean anyFits =
                strings("abcde", 4).stream().anyMatch(word -> rows.stream().allMatch(row -> row.fits(word)));

        assertThat(Contradictions.among(rows, Language.ENGLISH).isEmpty()).isEqualTo(anyFits);
    }

    private static List<String> strings(String letters, int length) {
        if (length == 0) {
            return List.of("");
        }
        List<String> longer = new ArrayList<>();
        for (String start : strings(letters, length - 1)) {
            letters.chars().forEach(letter -> longer.add(start + (char) letter));
        }
        return longer;
    }

    @Test
    void theLettersOfEveryLanguageAreToldApart() {
        for (Language language : Language.values()) {
            assertThat(language.alphabet().stream()
                            .map(letter -> Spelling.letterOf(
                                    WordBank.spelling(letter.key()).charAt(0))))
                    .doesNotHaveDuplicates();
        }
    }
}
