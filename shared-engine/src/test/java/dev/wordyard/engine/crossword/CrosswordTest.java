package dev.wordyard.engine.crossword;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordyard.engine.crossword.CrosswordMove.Check;
import dev.wordyard.engine.crossword.CrosswordMove.FinishIfRight;
import dev.wordyard.engine.crossword.CrosswordMove.Mark;
import dev.wordyard.engine.crossword.CrosswordMove.Pencil;
import dev.wordyard.engine.crossword.CrosswordMove.Reveal;
import dev.wordyard.engine.game.Turn;
import dev.wordyard.engine.grid.Cell;
import dev.wordyard.engine.grid.Direction;
import dev.wordyard.engine.grid.Grid;
import dev.wordyard.engine.grid.Line;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Letter;
import dev.wordyard.engine.words.Word;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class CrosswordTest {
    // CAFÉ   1 across, 1 down (COW) and 2 down (FUN)
    // O#U#
    // W#N#
    private static final CrosswordPuzzle PUZZLE = CrosswordPuzzle.of(
            3,
            4,
            List.of(placed("café", 0, Direction.E), placed("cow", 0, Direction.S), placed("fun", 2, Direction.S)));
    private static final Crossword GAME = Crossword.start(PUZZLE);
    private static final Check CAFE = new Check(1, true, Word.of("cafe"));
    private static final Check COW = down(1, "cow");
    private static final Check FUN = down(2, "fun");
    private static final Pencil COW_AND_FUN_ENDINGS =
            new Pencil(List.of(mark(1, 0, "o"), mark(2, 0, "w"), mark(1, 2, "u"), mark(2, 2, "n")));

    @Test
    void aRightWordIsWrittenAsThePuzzleSpellsIt() {
        assertThat(GAME.play(CAFE)).isEqualTo(Turn.played(play(CAFE), true));
        assertThat(seen(play(CAFE))).isEqualTo("CAFÉ/.#.#/.#.#");
        assertThat(play(CAFE).score()).isEqualTo(8);
    }

    @Test
    void aWrongWordStaysInTheGridAndCostsAPoint() {
        Crossword game = play(CAFE, down(1, "hen"));

        assertThat(seen(game)).isEqualTo("CAFÉ/E#.#/N#.#");
        assertThat(game.score()).isEqualTo(7);
        assertThat(play(down(1, "hen")).score()).isZero();
    }

    @Test
    void checkingASolvedAnswerAgainChangesNothing() {
        Crossword game = play(COW);

        assertThat(game.play(COW)).isEqualTo(Turn.played(game, true));
        assertThat(game.play(down(1, "hen"))).isEqualTo(Turn.played(game, false));
    }

    @Test
    void pencilledLettersAreNotJudged() {
        Crossword game = play(pencil(0, "cafe"));

        assertThat(GAME.play(pencil(0, "cafe"))).isEqualTo(Turn.played(game, false));
        assertThat(game.score()).isZero();
        assertThat(seen(play(pencil(0, "cafe"), pencil(0, "k..")))).isEqualTo("K..E/.#.#/.#.#");
    }

    @Test
    void aRevealedLetterIsSettledAndEarnsNothing() {
        Crossword game = play(reveal(0, 0), pencil(0, "xy"));

        assertThat(seen(game)).isEqualTo("CY../.#.#/.#.#");
        assertThat(play(reveal(0, 0), CAFE, COW).score()).isEqualTo(6 + 4);
    }

    @Test
    void revealingEveryLetterEndsTheGameWithNoScore() {
        Crossword game = GAME;
        for (int letter = 0; letter < 8; letter++) {
            game = game.play(new Reveal(Optional.empty())).orThrow();
        }

        assertThat(game.isOver()).isTrue();
        assertThat(game.score()).isZero();
    }

    @Test
    void theLastAnswerEndsTheGame() {
        Crossword game = play(CAFE, COW, FUN);

        assertThat(game.score()).isEqualTo(20);
        assertThat(game.missedWords()).isEmpty();
        assertThat(game.play(COW)).isEqualTo(Turn.gameOver());
        assertThat(game.resign()).isEqualTo(game);
        assertThat(game.restart()).isEqualTo(GAME);
    }

    @Test
    void revealingTheLastCellOfARightGridEndsTheGame() {
        Crossword game = play(pencil(0, ".afe"), COW_AND_FUN_ENDINGS, reveal(0, 0));

        assertThat(game.isOver()).isTrue();
        assertThat(game.score()).isEqualTo(20 - 2 * 2);
        assertThat(play(pencil(0, ".ufe"), COW_AND_FUN_ENDINGS, reveal(0, 0)).missedWords())
                .hasSize(3);
    }

    @Test
    void onlyAWholeRightGridIsFinishedAndTryingIsFree() {
        Crossword wrong = play(COW_AND_FUN_ENDINGS, pencil(0, "cufe"));

        assertThat(wrong.play(new FinishIfRight(pencil(0, "cufe")))).isEqualTo(Turn.played(wrong, false));
        assertThat(wrong.play(new FinishIfRight(pencil(0, "ca")))).isEqualTo(Turn.played(play(CAFE, COW, FUN), true));
        assertThat(play(COW_AND_FUN_ENDINGS, pencil(0, "cafe")).isOver()).isFalse();
        assertThat(refusal(GAME, new FinishIfRight(pencil(1, "ab")))).isEqualTo("not_a_letter_cell");
    }

    @Test
    void givingUpCountsWhatStandsRightUnchecked() {
        Crossword game = play(pencil(0, "cafe")).resign();

        assertThat(game.isOver()).isTrue();
        assertThat(game.score()).isEqualTo(8);
        assertThat(game.missedWords()).containsExactly(Word.of("cow"), Word.of("fun"));
    }

    @Test
    void illegalMovesAreRefusedByName() {
        assertThat(refusal(GAME, new Check(2, true, Word.of("fun")))).isEqualTo("no_such_clue");
        assertThat(refusal(GAME, down(1, "cows"))).isEqualTo("answer_length");
        assertThat(refusal(GAME, pencil(1, "ab"))).isEqualTo("not_a_letter_cell");
        assertThat(refusal(GAME, reveal(-1, 0))).isEqualTo("not_a_letter_cell");
        assertThat(refusal(play(COW), reveal(1, 0))).isEqualTo("cell_settled");
    }

    @Property(seed = "3", tries = 300)
    void solvedAndRevealedCellsAlwaysHoldTheSolution(@ForAll("moves") List<CrosswordMove> moves) {
        Crossword game = GAME;
        for (CrosswordMove move : moves) {
            game = game.play(move) instanceof Turn.Played<Crossword> played ? played.game() : game;
        }

        for (Placement placement : PUZZLE.placements()) {
            for (Cell cell : placement.line().cells()) {
                if (game.isSolved(placement) || game.progress().revealed().contains(cell)) {
                    assertThat(game.letterAt(cell)).isEqualTo(PUZZLE.letterAt(cell));
                }
            }
        }
        assertThat(game.isOver()).isEqualTo(game.missedWords().isEmpty());
        assertThat(game.resign().score()).isBetween(game.score(), 20);
    }

    @Provide
    Arbitrary<List<CrosswordMove>> moves() {
        Arbitrary<CrosswordMove> fixed = Arbitraries.of(
                CAFE, COW, FUN, down(1, "hen"), down(2, "fan"), new Reveal(Optional.empty()), reveal(2, 2));
        Arbitrary<CrosswordMove> pencilled =
                Arbitraries.strings().withChars("cafex.").ofMaxLength(5).map(letters -> pencil(0, letters));
        return Arbitraries.oneOf(List.of(fixed, pencilled)).list().ofMaxSize(12);
    }

    private static PlacedEntry placed(String word, int col, Direction direction) {
        return new PlacedEntry(Entry.of(word, "A clue"), new Line(new Cell(0, col), direction, word.length()));
    }

    private static Check down(int number, String word) {
        return new Check(number, false, Word.of(word));
    }

    private static Reveal reveal(int row, int col) {
        return new Reveal(Optional.of(new Cell(row, col)));
    }

    private static Mark mark(int row, int col, String letter) {
        return new Mark(new Cell(row, col), Letter.parse(letter));
    }

    /** Writes along a row. A dot rubs a cell out. */
    private static Pencil pencil(int row, String letters) {
        return new Pencil(IntStream.range(0, letters.length())
                .mapToObj(col -> mark(row, col, letters.substring(col, col + 1)))
                .toList());
    }

    private static Crossword play(CrosswordMove... moves) {
        Crossword game = GAME;
        for (CrosswordMove move : moves) {
            game = game.play(move).orThrow();
        }
        return game;
    }

    private static String refusal(Crossword game, CrosswordMove move) {
        return ((Turn.Refused<Crossword>) game.play(move)).code();
    }

    private static String seen(Crossword game) {
        Grid<String> grid = Grid.of(
                3,
                4,
                cell -> game.letterAt(cell)
                        .map(Letter::glyph)
                        .orElse(PUZZLE.letterAt(cell).isPresent() ? "." : "#"));
        return grid.rows().stream().map(row -> String.join("", row)).collect(joining("/"));
    }
}
