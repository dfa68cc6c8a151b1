package dev.wordyard.engine.wrdler;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.engine.game.Turn;
import dev.wordyard.engine.grid.Cell;
import dev.wordyard.engine.grid.Grid;
import dev.wordyard.engine.words.Letter;
import dev.wordyard.engine.words.Word;
import dev.wordyard.engine.wrdler.WrdlerMove.FreeLetter;
import dev.wordyard.engine.wrdler.WrdlerMove.Guess;
import dev.wordyard.engine.wrdler.WrdlerMove.Reveal;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WrdlerTest {
    private static final Board BOARD = boardOf("""
            .WAVE...
            ..OCEAN.
            ..ANCHOR
            REEF....
            ...CORAL
            .ISLAND.
            """);
    private static final Wrdler GAME = new Wrdler(Wordlist.CLASSIC, Mode.CLASSIC, BOARD, Progress.NONE);
    private static final Reveal WATER = reveal(0, 0);

    @Test
    void aFreeLetterUncoversEveryCopyOfItself() {
        Wrdler game = play(GAME, new FreeLetter("e"), WATER);

        assertThat(seen(game)).isEqualTo("""
                .###E###
                ####E###
                ########
                #EE#####
                ########
                ########
                """);
    }

    @Test
    void thereAreTwoFreeLettersAndEvenAMissPermitsAGuess() {
        Wrdler missed = play(GAME, new FreeLetter("z"));

        assertThat(missed.canGuess()).isTrue();
        assertThat(refusal(missed, new FreeLetter("Z"))).isEqualTo("letter_repeated");
        assertThat(refusal(missed, new FreeLetter("я"))).isEqualTo("bad_letter");
        assertThat(refusal(play(missed, new FreeLetter("a")), new FreeLetter("e")))
                .isEqualTo("no_free_letters");
    }

    @Test
    void aCellIsRevealedOnlyOnce() {
        Wrdler game = play(GAME, WATER, new Guess("wave"));

        assertThat(refusal(game, WATER)).isEqualTo("cell_uncovered");
        assertThat(refusal(game, reveal(0, 1))).isEqualTo("cell_uncovered");
        assertThat(refusal(game, reveal(6, 0))).isEqualTo("cell_off_grid");
    }

    @Test
    void revealsDoNotSaveUpGuesses() {
        assertThat(refusal(GAME, new Guess("wave"))).isEqualTo("reveal_first");
        assertThat(refusal(play(GAME, WATER, reveal(1, 0), new Guess("ship")), new Guess("wave")))
                .isEqualTo("reveal_first");
    }

    @ParameterizedTest
    @CsvSource({"CLASSIC, true", "STRICT, false"})
    void onlyClassicModeRewardsACorrectGuessWithAnother(Mode mode, boolean another) {
        Wrdler game = new Wrdler(Wordlist.CLASSIC, mode, BOARD, Progress.NONE);

        assertThat(play(game, WATER, new Guess("wave")).canGuess()).isEqualTo(another);
    }

    @Test
    void aGuessScoresItsLengthPlusItsHiddenLetters() {
        assertThat(play(GAME, new FreeLetter("e"), new Guess(" Réef ")).score()).isEqualTo(4 + 2);
        assertThat(play(GAME, WATER, new Guess("anchor")).score()).isEqualTo(6 + 6);
    }

    @Test
    void aWordCompletedByRevealsScoresItsLengthAndCannotBeGuessed() {
        Wrdler game = play(GAME, new FreeLetter("e"), new FreeLetter("r"), reveal(3, 3));

        assertThat(game.score()).isEqualTo(4);
        assertThat(refusal(game, new Guess("reef"))).isEqualTo("word_repeated");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "sea", "harbour", "wa-ve", "wa ve", "w4ve", "море"})
    void refusesAMalformedGuess(String typed) {
        assertThat(refusal(play(GAME, WATER), new Guess(typed))).isEqualTo("bad_word");
    }

    @Test
    void refusesARepeatedWrongGuess() {
        assertThat(refusal(play(GAME, WATER, new Guess("ship"), reveal(1, 0)), new Guess("SHIP")))
                .isEqualTo("word_repeated");
    }

    @Test
    void theTenthWrongGuessEndsTheGame() {
        Wrdler game = GAME;
        for (int guess = 0; guess < 10; guess++) {
            assertThat(game.isOver()).isFalse();
            game = play(game, reveal(guess / 2, guess % 2), new Guess("zzz" + Character.toString('a' + guess)));
        }

        assertThat(refusal(game, reveal(5, 5))).isEqualTo("game_over");
        assertThat(game.missedWords()).hasSize(6);
    }

    @Test
    void inRussianYoIsPlayedAsYe() {
        Board board = boardOf("ЁЛКА.... МОРЕ.... ВОЛНА... ЯКОРЬ... ОСТРОВ.. МАТРОС..");
        Wrdler game = new Wrdler(Wordlist.RUSSIAN_CLASSIC, Mode.CLASSIC, board, Progress.NONE);

        Wrdler played = play(game, new FreeLetter("е"), new Guess("елка"));

        assertThat(seen(played)).startsWith("ЁЛКА####\n###Е####");
        assertThat(played.score()).isEqualTo(4 + 3);
    }

    @ParameterizedTest
    @CsvSource({
        "0, KEEP_PRACTICING",
        "33, KEEP_PRACTICING",
        "34, GOOD",
        "37, GOOD",
        "38, GREAT",
        "41, GREAT",
        "42, FANTASTIC"
    })
    void scoresFallIntoTiers(int score, Tier tier) {
        assertThat(Tier.of(score)).isEqualTo(tier);
    }

    /** The engine derives the score from its state; here it is tallied move by move, as a player would. */
    @Property(seed = "6", tries = 100)
    void anyMovesLeaveAValidGame(@ForAll long seed, @ForAll Mode mode) {
        SeededRandom random = SeededRandom.of(seed);
        Wrdler game = new Wrdler(Wordlist.CLASSIC, mode, BOARD, Progress.NONE);
        int tally = 0;
        for (int moves = 0; moves < 80; moves++) {
            WrdlerMove move = randomMove(random);
            if (game.play(move) instanceof Turn.Played<Wrdler> played) {
                assertThat(move instanceof Guess ? game.canGuess() : !game.isOver())
                        .isTrue();
                tally += pointsEarned(game, move, played.game());
                game = played.game();
                assertThat(game.score()).isEqualTo(tally);
            }
        }

        assertThat(game.wrongGuesses()).doesNotHaveDuplicates().hasSizeLessThanOrEqualTo(10);
        assertThat(game.progress().freeLetters()).doesNotHaveDuplicates().hasSizeLessThanOrEqualTo(2);
        assertThat(game.solvedWords().size() + game.missedWords().size()).isEqualTo(6);
        assertThat(game.resign().isOver()).isTrue();
        assertThat(game.resign().score()).isEqualTo(tally);
        assertThat(game.resign().restart().progress()).isEqualTo(Progress.NONE);
    }

    private static WrdlerMove randomMove(SeededRandom random) {
        String letter = Character.toString('a' + random.nextInt(26));
        Word answer = random.pick(BOARD.words()).word();
        return switch (random.nextInt(10)) {
            case 0 -> new FreeLetter(letter);
            case 1 -> new Guess(answer.text());
            case 2, 3 -> new Guess("zzz" + letter);
            default -> reveal(random.nextInt(7), random.nextInt(9) - 1);
        };
    }

    private static int pointsEarned(Wrdler before, WrdlerMove move, Wrdler after) {
        int points = 0;
        for (HiddenWord hidden : BOARD.words()) {
            int covered =
                    (int) hidden.cells().stream().filter(before::isCovered).count();
            if (covered > 0 && hidden.cells().stream().noneMatch(after::isCovered)) {
                points += hidden.word().length() + (move instanceof Guess ? covered : 0);
            }
        }
        return points;
    }

    private static Board boardOf(String drawing) {
        return Board.ofDrawing(List.of(drawing.strip().split("\\s+", -1)));
    }

    private static Reveal reveal(int row, int col) {
        return new Reveal(new Cell(row, col));
    }

    private static Wrdler play(Wrdler game, WrdlerMove... moves) {
        Wrdler played = game;
        for (WrdlerMove move : moves) {
            played = played.play(move).orThrow();
        }
        return played;
    }

    private static String refusal(Wrdler game, WrdlerMove move) {
        return game.play(move) instanceof Turn.Refused<Wrdler> refused ? refused.code() : "played";
    }

    private static String seen(Wrdler game) {
        Grid<String> glyphs =
                game.board().letters().map(each -> each.map(Letter::glyph).orElse("."));
        return Grid.of(6, 8, cell -> game.isCovered(cell) ? "#" : glyphs.at(cell)).rows().stream()
                .map(row -> String.join("", row) + "\n")
                .collect(joining());
    }
}
