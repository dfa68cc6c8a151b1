package dev.wordyard.engine.wordle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.From;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FeedbackTest {
    @ParameterizedTest
    @CsvSource({
        "crane, crane, ggggg",
        "crane, moist, xxxxx",
        "least, stale, yygyy",
        "speed, abide, xxyxy",
        "speed, erase, yxyyx",
        "state, skate, gxggg",
        "geese, those, xxxgg",
        "молоко, облако, xygxgg"
    })
    void usesEachLetterOfTheAnswerOnce(String guess, String answer, String colours) {
        assertThat(Feedback.of(guess, answer)).isEqualTo(colours);
    }

    @Test
    void aRowRefusesColoursThatDoNotMatchItsGuess() {
        assertThatIllegalArgumentException().isThrownBy(() -> new Row("crane", "ggg"));
        assertThatIllegalArgumentException().isThrownBy(() -> new Row("crane", "ggggb"));
    }

    @Property(seed = "1")
    void revealsAsManyCopiesAsBothWordsHold(@ForAll("words") String guess, @ForAll("words") String answer) {
        Row row = Row.of(guess, answer);

        for (char letter : "abc".toCharArray()) {
            assertThat(row.revealed(letter)).isEqualTo(Math.min(copies(guess, letter), copies(answer, letter)));
        }
        for (int place = 0; place < guess.length(); place++) {
            assertThat(row.result().charAt(place) == 'g').isEqualTo(guess.charAt(place) == answer.charAt(place));
        }
    }

    @Property(seed = "2")
    void hardModeAlwaysAllowsTheAnswer(
            @ForAll @Size(max = 5) List<@From("words") String> guesses, @ForAll("words") String answer) {
        List<Row> rows = guesses.stream().map(guess -> Row.of(guess, answer)).toList();

        assertThat(HardMode.allows(rows, answer)).isTrue();
    }

    @Provide
    Arbitrary<String> words() {
        return Arbitraries.strings().withChars("abc").ofLength(5);
    }

    private static long copies(String word, char letter) {
        return word.chars().filter(each -> each == letter).count();
    }
}
