package dev.wordyard.engine.hangman;

import static dev.wordyard.engine.vocabulary.Difficulty.EASY;
import static dev.wordyard.engine.vocabulary.Difficulty.HARD;
import static dev.wordyard.engine.vocabulary.Difficulty.MEDIUM;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.engine.game.Turn;
import dev.wordyard.engine.hangman.HangmanMove.Guess;
import dev.wordyard.engine.hangman.HangmanMove.Hint;
import dev.wordyard.engine.vocabulary.Difficulty;
import dev.wordyard.engine.vocabulary.Term;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Letter;
import dev.wordyard.engine.words.Word;
import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HangmanTest {
    private static final Hangman GAME =
            gameOf(term("orbit", EASY), term("osmosis", MEDIUM), term("half-life", HARD), term("atom", EASY));

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "ISO 9000      | ___ 9000   | iso",
                "half-life     | ____-____  | halfie",
                "névé          | ____       | nev",
                "ёлка          | ____       | елка",
                "йод           | ___        | йод",
                "Ohm’s law     | ___’_ ___  | ohmslaw",
                "β-decay       | Β-_____    | decay",
                "витамин D     | _______ D  | витамн",
                "Straße        | _______    | strae",
                "smørrebrød    | __________ | smorebd",
            })
    void everyTermIsWonFromOneKeyboard(String text, String opening, String keys) {
        Hangman game = gameOf(term(text, EASY));
        String shown = game.rounds().get(0).slots().all().stream()
                .map(slot -> slot.key().isPresent() ? "_" : slot.glyph())
                .collect(joining());

        Round round = guess(game, 0, keys).rounds().get(0);

        assertThat(shown).isEqualTo(opening);
        assertThat(round.isWon()).isTrue();
        assertThat(round.wrongLetters()).isEmpty();
    }

    @Test
    void theSixthMissLosesTheRound() {
        assertThat(guess(GAME, 0, "qwxyz").rounds().get(0).isComplete()).isFalse();

        Hangman lost = guess(GAME, 0, "qwxyzj");

        assertThat(lost.score()).isEqualTo(10);
        assertThat(refusal(lost, new Guess(0, "o"))).isEqualTo("round_complete");
        assertThat(refusal(lost, new Hint(0))).isEqualTo("round_complete");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " ", "7", "-", "ab", "ж", "😀"})
    void refusesWhatIsNotOnTheKeyboard(String typed) {
        assertThat(refusal(GAME, new Guess(0, typed))).isEqualTo("bad_letter");
    }

    @Test
    void refusesARepeatedLetterHoweverItIsTyped() {
        assertThat(refusal(guess(GAME, 0, "e"), new Guess(0, " É "))).isEqualTo("letter_repeated");
        assertThat(refusal(guess(gameOf(term("ёлка", EASY)), 0, "е"), new Guess(0, "ё")))
                .isEqualTo("letter_repeated");
    }

    @Test
    void refusesARoundThatIsNotThere() {
        assertThat(refusal(GAME, new Guess(-1, "a"))).isEqualTo("no_such_round");
        assertThat(refusal(GAME, new Hint(4))).isEqualTo("no_such_round");
    }

    @Test
    void aHintGivesAHiddenLetterAndCanWinTheRound() {
        Hangman hinted = guess(GAME, 0, "orbi").play(new Hint(0)).orThrow();

        assertThat(hinted.rounds().get(0).guessed()).endsWith(Letter.of("t"));
        assertThat(hinted.score()).isEqualTo(50);
    }

    @Test
    void hintsAreOneToARoundAndThreeToAGame() {
        Hangman once = GAME.play(new Hint(0)).orThrow();
        Hangman thrice = once.play(new Hint(1)).orThrow().play(new Hint(2)).orThrow();

        assertThat(refusal(once, new Hint(0))).isEqualTo("hint_used");
        assertThat(refusal(thrice, new Hint(3))).isEqualTo("no_hint_tokens");
    }

    @ParameterizedTest
    @CsvSource({"0, orbit, 100", "0, qwxyzorbit, 25", "1, qosmi, 102", "2, halfie, 150", "2, qhalfie, 128"})
    void aWinScoresByMissesAndDifficulty(int round, String letters, int score) {
        assertThat(guess(GAME, round, letters).score()).isEqualTo(score);
    }

    @Test
    void aHintedWinStillPaysForItsMisses() {
        assertThat(guess(GAME, 0, "qwxyorbi").play(new Hint(0)).orThrow().score())
                .isEqualTo(40);
    }

    @Test
    void submittingCountsTenForATouchedRoundAndNothingForTheRest() {
        Hangman submitted = guess(guess(GAME, 0, "orbit"), 2, "h").resign();

        assertThat(submitted.score()).isEqualTo(100 + 15);
        assertThat(submitted.missedWords()).map(Word::display).containsExactly("osmosis", "half-life", "atom");
        assertThat(refusal(submitted, new Guess(1, "o"))).isEqualTo("game_over");
    }

    @Test
    void aClueHidesEveryOpenTermUntilThatRoundIsOver() {
        Hangman game = gameOf(
                Term.of(Entry.of("cell", "Cells are excellent building blocks")),
                Term.of(Entry.of("cell wall", "The cell-wall stiffens a plant CELL")),
                Term.of(Entry.of("névé", "Snow, or neve, near an ёлка")),
                Term.of(Entry.of("елка", "A tree drawn to no electromagnet")),
                Term.of(Entry.of("magnet", "It draws iron")));

        assertThat(game.clues())
                .containsExactly(
                        "____s are excellent building blocks",
                        "The ____ stiffens a plant […]",
                        "Snow, or ____, near an […]",
                        "A tree drawn to no electro[…]",
                        "It draws iron");
        assertThat(guess(game, 0, "cel").clues().get(1)).isEqualTo("The ____ stiffens a plant CELL");
    }

    @Test
    void theAnswerFillsItsBlankOnceTheRoundIsOver() {
        Hangman game = gameOf(Term.of(Entry.of("scurvy", "Sailors feared ____ most")));

        assertThat(game.resign().clues()).containsExactly("Sailors feared [scurvy] most");
    }

    @ParameterizedTest
    @ValueSource(strings = {"C++ (language", "a.b*c", "x²+y²=z²", "İstanbul", "Q\\E$1"})
    void aTermFullOfSignsIsBlankedLikeAnyOther(String text) {
        assertThat(gameOf(Term.of(Entry.of(text, "See " + text))).clues()).containsExactly("See ____");
    }

    @Property(seed = "5")
    void anyMovesLeaveAValidGameScoredByTheFormula(@ForAll long seed) {
        SeededRandom random = SeededRandom.of(seed);
        Hangman game = GAME;
        for (int moves = random.nextInt(120); moves > 0; moves--) {
            int index = random.nextInt(5);
            String letter = Character.toString(
                    random.pick("orbitsmhalfeqxz7".chars().boxed().toList()));
            HangmanMove move = random.nextInt(12) == 0 ? new Hint(index) : new Guess(index, letter);
            if (game.play(move) instanceof Turn.Played<Hangman> played) {
                game = played.game();
            }
        }

        assertThat(game.hintTokens()).isBetween(0, 3);
        assertThat(game.rounds()).allSatisfy(round -> {
            assertThat(round.guessed()).doesNotHaveDuplicates();
            assertThat(round.wrongLetters()).hasSizeLessThanOrEqualTo(round.isWon() ? 5 : 6);
        });
        assertThat(game.resign().score()).isEqualTo(Math.round(scoreByFormula(game) + 1e-9));
        assertThat(game.resign().restart()).isEqualTo(GAME);
    }

    private static double scoreByFormula(Hangman game) {
        double total = 0;
        for (Round round : game.rounds()) {
            List<Letter> letters = round.term().entry().term().letters();
            long left = 100
                    - 15
                            * round.guessed().stream()
                                    .filter(each -> !letters.contains(each))
                                    .count();
            long base = round.hintUsed() ? Math.min(50, left) : Math.max(10, left);
            long score = round.guessed().containsAll(letters)
                    ? base
                    : round.guessed().isEmpty() ? 0 : 10;
            Difficulty difficulty = round.term().difficulty();
            total += score * (difficulty == EASY ? 1.0 : difficulty == MEDIUM ? 1.2 : 1.5);
        }
        return total;
    }

    private static Term term(String text, Difficulty difficulty) {
        return new Term(Entry.of(text, "A clue"), difficulty);
    }

    private static Hangman gameOf(Term... terms) {
        return Hangman.start(new Lineup(Level.MIXED, List.of(terms), Set.of()), SeededRandom.of(1));
    }

    private static Hangman guess(Hangman game, int round, String letters) {
        Hangman played = game;
        for (int index = 0; index < letters.length(); index++) {
            played = played.play(new Guess(round, letters.substring(index, index + 1)))
                    .orThrow();
        }
        return played;
    }

    private static String refusal(Hangman game, HangmanMove move) {
        return game.play(move) instanceof Turn.Refused<Hangman> refused ? refused.code() : "played";
    }
}
