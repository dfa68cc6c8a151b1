package dev.wordyard.engine.wordsearch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.engine.game.Turn;
import dev.wordyard.engine.grid.Cell;
import dev.wordyard.engine.grid.Direction;
import dev.wordyard.engine.grid.Grid;
import dev.wordyard.engine.grid.Line;
import dev.wordyard.engine.words.Word;
import dev.wordyard.engine.wordsearch.WordSearchMove.Hint;
import dev.wordyard.engine.wordsearch.WordSearchMove.Select;
import dev.wordyard.engine.wordsearch.WordSearchMove.Spell;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class WordSearchTest {
    private static final String GRID = """
            C A R P E T
            A X X X X X
            R X S T O P
            X X X X X X
            P O T S X X
            X N É V É X
            """;
    private static final WordSearch START = WordSearch.start(new WordSearchPuzzle(
            new Grid<>(6, 6, Word.of(GRID).letters()),
            List.of(
                    hidden("carpet", 0, 0, Direction.E),
                    hidden("car", 0, 0, Direction.S),
                    hidden("stop", 2, 2, Direction.E),
                    hidden("pots", 4, 0, Direction.E),
                    hidden("névé", 5, 1, Direction.E))));

    private static HiddenWord hidden(String text, int row, int col, Direction direction) {
        return new HiddenWord(Word.of(text), new Line(new Cell(row, col), direction, text.length()));
    }

    private static Select select(int row, int col, Direction direction, int length) {
        return new Select(new Line(new Cell(row, col), direction, length).cells());
    }

    @Test
    void aWordCountsFromEitherEndWhereverTheGridSpellsIt() {
        WordSearch game = START.play(select(0, 2, Direction.W, 3)).orThrow();

        assertThat(game.found()).containsExactly(hidden("car", 0, 0, Direction.E));
    }

    @Test
    void aReversedPairIsReadTheWayItWasSelectedFirst() {
        Select stop = select(2, 2, Direction.E, 4);
        WordSearch once = START.play(stop).orThrow();
        WordSearch twice = once.play(stop).orThrow();

        assertThat(once.foundBy(stop)).contains(hidden("stop", 2, 2, Direction.E));
        assertThat(twice.foundBy(stop)).contains(hidden("pots", 2, 5, Direction.W));
    }

    @Test
    void aWordMayBeTypedWithoutItsAccents() {
        assertThat(START.play(new Spell(Word.of("neve"))).orThrow().score()).isOne();
    }

    @Test
    void theRightLettersInACrookedLineAreAMiss() {
        Select crooked = new Select(List.of(new Cell(0, 0), new Cell(0, 1), new Cell(2, 0)));

        assertThat(START.play(crooked)).isEqualTo(Turn.played(START, false));
    }

    @Test
    void aCellOffTheGridIsRefused() {
        assertThat(START.play(select(0, 4, Direction.E, 3))).isEqualTo(Turn.offGrid());
    }

    @Test
    void aWordIsHintedOnce() {
        Hint car = new Hint(Optional.of(Word.of("car")));

        assertThat(START.play(car).orThrow().hinted()).containsExactly(Word.of("car"));
        assertThat(START.play(car).orThrow().play(car)).isInstanceOf(Turn.Refused.class);
    }

    @Property(seed = "1")
    void theScoreIsTheNumberOfCorrectMoves(@ForAll long seed) {
        SeededRandom random = SeededRandom.of(seed);
        WordSearch game = START;
        int correct = 0;
        for (int move = 0; move < 20; move++) {
            HiddenWord aim = random.pick(START.puzzle().words());
            WordSearchMove guess = random.pick(List.of(
                    new Spell(aim.word()),
                    new Select(aim.line().cells()),
                    new Select(random.shuffled(aim.line().cells()))));
            Turn.Played<WordSearch> played = (Turn.Played<WordSearch>) game.play(guess);
            correct += played.correct() ? 1 : 0;
            game = played.game();

            assertThat(game.score())
                    .isEqualTo(correct)
                    .isEqualTo(5 - game.missedWords().size());
            assertThat(game.isOver()).isEqualTo(correct == 5);
        }
        assertThat(game.resign().restart()).isEqualTo(START);
    }
}
