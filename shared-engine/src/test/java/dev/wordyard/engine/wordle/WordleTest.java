package dev.wordyard.engine.wordle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.engine.game.Turn;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.Word;
import dev.wordyard.engine.words.WordBank;
import dev.wordyard.engine.words.WordBanks;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordleTest {
    private static final WordBank BANK =
            WordBanks.shipped().find(Language.ENGLISH, 5).orElseThrow();
    private static final Wordle CRANE = Wordle.of(BANK, "crane", false);
    private static final Wordle.Move HINT = new Wordle.Hint();

    @Test
    void isWonByTheAnswerInAnyCase() {
        Wordle game = play(CRANE, "slate", " CRANE ");

        assertThat(game.rows()).containsExactly(new Row("slate", "xxgxg"), new Row("crane", "ggggg"));
        assertThat(game.isOver()).isTrue();
        assertThat(game.missedWords()).isEmpty();
    }

    @Test
    void isLostAfterSixGuesses() {
        Wordle game = play(CRANE, "slate", "moist", "fuzzy", "pixel", "slate", "crate");

        assertThat(game.score()).isZero();
        assertThat(game.missedWords()).containsExactly(Word.of("crane"));
        assertThat(game.play(new Wordle.Guess("crane"))).isEqualTo(Turn.gameOver());
    }

    @ParameterizedTest
    @CsvSource({
        "crane, 60",
        "slate crane, 50",
        "? slate crane, 40",
        "slate slate slate slate slate crane, 10",
        "? ? moist moist moist moist moist crane, 5"
    })
    void scoresTheRowsToSpareLessTheHints(String moves, int score) {
        assertThat(play(CRANE, moves.split(" ", -1)).score()).isEqualTo(score);
    }

    @ParameterizedTest
    @CsvSource({
        "'', wrong_length",
        "cranes, wrong_length",
        "cr4ne, wrong_alphabet",
        "cr-ane, wrong_alphabet",
        "слово, wrong_alphabet",
        "cran😀, wrong_alphabet",
        "qqqqq, not_in_word_list"
    })
    void refusesWhatIsNotAWordOfTheBank(String word, String code) {
        assertThat(refusal(CRANE, new Wordle.Guess(word)).code()).isEqualTo(code);
    }

    @Test
    void playsYoAsYe() {
        WordBank russian = WordBanks.shipped().find(Language.RUSSIAN, 5).orElseThrow();

        assertThat(play(Wordle.of(russian, "актер", false), "Актёр").isWon()).isTrue();
    }

    @Test
    void acceptsAnAnswerThatTheBankNoLongerHas() {
        assertThat(play(Wordle.of(BANK, "qqqqq", false), "qqqqq").isWon()).isTrue();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "crane | slate | moist | In hard mode, letter 3 must be A.",
                "crane | robin | ratio | In hard mode, the guess must contain N.",
                "erase | speed | least | In hard mode, the guess must contain E 2 times."
            })
    void hardModeSaysWhatAGuessLacks(String answer, String first, String second, String reason) {
        Wordle game = play(Wordle.of(BANK, answer, true), first);

        assertThat(refusal(game, new Wordle.Guess(second))).isEqualTo(new Turn.Refused<>("hard_mode", reason));
        assertThat(play(Wordle.of(BANK, answer, false), first, second).rows()).hasSize(2);
    }

    @Test
    void hardModeLetsAGreyOrAMisplacedLetterBeRepeated() {
        assertThat(play(Wordle.of(BANK, "crane", true), "robin", "robin").rows())
                .hasSize(2);
    }

    @Test
    void givesTwoHintsAtPlacesThatAreNotYetGreen() {
        Wordle game = play(CRANE, "cloud", "?", "?");

        assertThat(game.hints()).containsExactly(1, 2);
        assertThat(refusal(game, HINT).code()).isEqualTo("no_hints_left");
    }

    @Test
    void neverHintsTheLastUnknownLetter() {
        assertThat(refusal(play(CRANE, "crate"), HINT).code()).isEqualTo("no_hints_left");
    }

    @Test
    void resigningEndsAGameButCannotUndoAWin() {
        Wordle won = play(CRANE, "crane");

        assertThat(CRANE.resign().isOver()).isTrue();
        assertThat(won.resign()).isEqualTo(won);
    }

    @Property(seed = "3", tries = 30)
    void neverDealsAnOffensiveWordWhateverTheBankHolds(@ForAll long seed) {
        WordBank bank = WordBank.of(Language.ENGLISH, 5, List.of("bitch", "crane", "whore"), List.of());

        assertThat(Wordle.deal(bank, false, SeededRandom.of(seed)).answer()).isEqualTo("crane");
    }

    @Property(seed = "4")
    void anyMovesLeaveAValidGame(@ForAll("moves") List<Wordle.Move> moves, @ForAll boolean hardMode) {
        Wordle start = Wordle.of(BANK, "crane", hardMode);
        Wordle game = start;
        for (Wordle.Move move : moves) {
            if (game.play(move) instanceof Turn.Played<Wordle> played) {
                assertThat(game.isOver()).isFalse();
                game = played.game();
            }
        }

        assertThat(game.rows()).hasSizeLessThanOrEqualTo(6).allMatch(row -> row.fits("crane"));
        assertThat(game.hints()).hasSizeLessThanOrEqualTo(2).doesNotHaveDuplicates();
        assertThat(game.score() > 0).isEqualTo(game.isWon());
        assertThat(game.restart()).isEqualTo(start);
    }

    @Provide
    Arbitrary<List<Wordle.Move>> moves() {
        Arbitrary<String> words = Arbitraries.of("crane", "crate", "slate", "react", "moist", "cocoa", "?");
        return Arbitraries.oneOf(words, words, Arbitraries.strings().ofMaxLength(6))
                .map(WordleTest::move)
                .list()
                .ofMaxSize(20);
    }

    /** Plays each word in turn. A question mark asks for a hint. */
    private static Wordle play(Wordle start, String... words) {
        Wordle game = start;
        for (String word : words) {
            game = game.play(move(word)).orThrow();
        }
        return game;
    }

    private static Wordle.Move move(String word) {
        return word.equals("?") ? HINT : new Wordle.Guess(word);
    }

    private static Turn.Refused<Wordle> refusal(Wordle game, Wordle.Move move) {
        return (Turn.Refused<Wordle>) game.play(move);
    }
}
