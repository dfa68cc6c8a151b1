package dev.wordyard.engine.words;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class WordBankTest {
    @Test
    void readsUntidyLinesAsTidyOnes() {
        List<String> answers = List.of("\uFEFFSlate\r", "", "# mine", " crane\t", "CRANE");

        WordBank bank = WordBank.of(Language.ENGLISH, 5, answers, List.of("soare"));

        assertThat(bank.answers()).containsExactly("crane", "slate");
        assertThat(bank.familiar()).containsExactly("crane", "slate");
        assertThat(bank.guesses()).containsExactly("crane", "slate", "soare");
    }

    @Test
    void foldsYoAndStressButKeepsShortI() {
        WordBank bank = WordBank.of(Language.RUSSIAN, 4, List.of("Ёлка", "краи\u0306", "ро\u0301за"), List.of());

        assertThat(bank.answers()).containsExactly("елка", "край", "роза");
    }

    @Test
    void namesTheLineThatIsNotAWord() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> WordBank.of(Language.ENGLISH, 5, List.of("crane"), List.of("slate", "", "café!")))
                .withMessage("en-5/guesses.txt, line 3: \"café!\" is not 5 letters from a to z");
    }

    @Test
    void needsAnAnswer() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> WordBank.of(Language.ENGLISH, 5, List.of(""), List.of("slate")))
                .withMessage("en-5/answers.txt holds no word");
    }

    @Test
    void shipsOnlyTheLengthsFourToSeven() {
        assertThat(WordBanks.shipped().find(Language.ENGLISH, 3)).isEmpty();
        assertThat(WordBanks.shipped().find(Language.RUSSIAN, 8)).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("shipped")
    void aShippedBankHasPlentyOfInoffensiveAnswers(WordBank bank) {
        assertThat(bank.familiar())
                .hasSizeGreaterThan(500)
                .hasSizeLessThan(bank.answers().size());
        assertThat(bank.answers()).noneMatch(word -> OffensiveWords.includes(Word.of(word)));
    }

    @Test
    void allowsPluralsAndInflectionsButDoesNotPickThem() {
        WordBank bank = WordBanks.shipped().find(Language.ENGLISH, 5).orElseThrow();
        String[] inflected = {"books", "boxes", "women", "teeth", "baked", "tried", "began", "older", "going"};

        assertThat(inflected).allMatch(bank::allows);
        assertThat(bank.familiar()).doesNotContain(inflected).contains("chaos", "speed", "thing", "glass");
    }

    static Stream<Named<WordBank>> shipped() {
        return Stream.of(Language.values())
                .flatMap(language -> IntStream.rangeClosed(WordBank.SHORTEST, WordBank.LONGEST)
                        .mapToObj(length ->
                                WordBanks.shipped().find(language, length).orElseThrow()))
                .map(bank -> Named.of(bank.name(), bank));
    }
}
