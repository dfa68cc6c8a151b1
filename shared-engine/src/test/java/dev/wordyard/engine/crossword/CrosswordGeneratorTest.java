package dev.wordyard.engine.crossword;

import static dev.wordyard.engine.grid.WordLists.words;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.engine.grid.Cell;
import dev.wordyard.engine.grid.Direction;
import dev.wordyard.engine.grid.Generated;
import dev.wordyard.engine.grid.Line;
import dev.wordyard.engine.grid.WordLists;
import dev.wordyard.engine.words.BuiltInCategories;
import dev.wordyard.engine.words.Category;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Letter;
import dev.wordyard.engine.words.Word;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class CrosswordGeneratorTest {
    private static final long EFFORT = 1_000_000;

    @Provide
    Arbitrary<List<Word>> awkward() {
        return WordLists.awkward();
    }

    @Property(seed = "5")
    void accountsForEveryWordAndKeepsTheCrossingRules(
            @ForAll("awkward") List<Word> words,
            @ForAll @IntRange(min = 2, max = 50) int size,
            @ForAll @IntRange(max = 100_000) int effort,
            @ForAll long seed) {
        Generated<CrosswordPuzzle> result =
                CrosswordGenerator.generate(entries(words), size, effort, SeededRandom.of(seed));

        List<Word> accounted = new ArrayList<>(placed(result.puzzle()));
        result.unplaced().forEach(each -> accounted.add(each.word()));
        assertThat(new HashSet<>(accounted)).isEqualTo(new HashSet<>(words));
        assertThat(accounted).filteredOn(word -> word.length() > 0).doesNotHaveDuplicates();
        assertThat(result.puzzle().size()).isEqualTo(size);
        assertSound(result.puzzle());
    }

    @Test
    void keepsTheRulesOnAnOverflowingGridOfTheLargestSize() {
        List<Entry> everything = BuiltInCategories.all().stream()
                .flatMap(category -> category.entries().stream())
                .toList();

        Generated<CrosswordPuzzle> result = CrosswordGenerator.generate(everything, 50, EFFORT, SeededRandom.of(1));

        assertThat(result.lackedRoom()).isTrue();
        assertSound(result.puzzle());
    }

    @Test
    void findsTheOneLayoutThatClosesALoop() {
        assertThat(picture(generate("cat,cow,toe,wee").puzzle())).isIn("""
                CAT
                O.O
                WEE
                """, """
                COW
                A.E
                TOE
                """);
    }

    @Test
    void numbersFirstCellsInReadingOrder() {
        assertThat(generate("cat,cow,toe,wee").puzzle().placements())
                .map(each -> each.number() + " " + each.line().direction())
                .containsExactly("1 E", "1 S", "2 S", "3 E");
    }

    @Test
    void connectsWholeCategoriesCompactly() {
        for (Category category : BuiltInCategories.all()) {
            CrosswordPuzzle puzzle = CrosswordGenerator.generate(category.entries(), 4 * EFFORT, SeededRandom.of(1))
                    .puzzle()
                    .trimmed();
            int letters = placed(puzzle).stream().mapToInt(Word::length).sum();

            assertThat(puzzle.placements()).as(category.name()).hasSameSizeAs(category.entries());
            assertThat(puzzle.isConnected()).as(category.name()).isTrue();
            assertThat(puzzle.crossings())
                    .as(category.name())
                    .isGreaterThanOrEqualTo(category.entries().size());
            assertThat(puzzle.height() * puzzle.width()).as(category.name()).isLessThan(letters * 9 / 4);
        }
    }

    @Test
    void startsAfreshWhenATightBoardLeavesAWordOut() {
        List<Entry> entries = entries(words("empire,pharaoh,pyramid,knight,castle,viking,treaty,colony,dynasty,senate,"
                + "gladiator,crusade,plague,monarch,republic,chariot,feudal,temple,scroll,armour"));

        // The first search alone leaves a word out with this seed.
        Generated<CrosswordPuzzle> result =
                CrosswordGenerator.generate(entries, 15, CrosswordGenerator.FULL_EFFORT, SeededRandom.of(2));

        assertThat(result.unplaced()).isEmpty();
        assertThat(result.puzzle().isConnected()).isTrue();
    }

    @Test
    void setsAWordApartThatCrossesNothing() {
        Generated<CrosswordPuzzle> result = generate("zzzzzzzzzzzz,cat,cow,toe,wee");

        assertThat(result.unplaced()).isEmpty();
        assertThat(result.puzzle().isConnected()).isFalse();
        assertThat(result.puzzle().crossings()).isEqualTo(4);
        assertSound(result.puzzle());
    }

    @Test
    void neverCrossesALetterWithItsAccentedTwin() {
        assertThat(generate("ёж,еда").puzzle().isConnected()).isFalse();
        assertThat(generate("été,eau").puzzle().isConnected()).isFalse();
    }

    @Test
    void mergesRepeatsUnderTheirFirstClue() {
        List<Entry> entries =
                List.of(Entry.of("Ice cream", ""), Entry.of("ice-cream", "Cold"), Entry.of("ICECREAM", "Sweet"));

        assertThat(CrosswordGenerator.generate(entries, EFFORT, SeededRandom.of(1))
                        .puzzle()
                        .placements())
                .map(each -> each.entry().term() + ": " + each.entry().definition())
                .containsExactly("Ice cream: Cold");
    }

    @Test
    void givesOnePuzzleForOneSeed() {
        String list = "Mercury,Venus,Earth,Mars,Jupiter,Saturn,Uranus,Neptune";

        assertThat(generate(list)).isEqualTo(generate(list));
    }

    @Property(seed = "6", tries = 40)
    void drawsAConnectedPuzzleFromAnyCategory(@ForAll @IntRange(min = 10, max = 20) int size, @ForAll long seed) {
        SeededRandom random = SeededRandom.of(seed);

        CrosswordPuzzle puzzle =
                CrosswordGenerator.draw(random.pick(BuiltInCategories.all()).entries(), 10, size, random);

        assertThat(puzzle.placements()).hasSize(10);
        assertThat(puzzle.isConnected()).isTrue();
        assertSound(puzzle);
    }

    private static Generated<CrosswordPuzzle> generate(String list) {
        return CrosswordGenerator.generate(entries(words(list)), EFFORT, SeededRandom.of(1));
    }

    private static List<Entry> entries(List<Word> words) {
        return words.stream().map(word -> new Entry(word, "")).toList();
    }

    private static List<Word> placed(CrosswordPuzzle puzzle) {
        return puzzle.placements().stream().map(each -> each.entry().term()).toList();
    }

    private static String picture(CrosswordPuzzle puzzle) {
        return puzzle.grid().map(cell -> cell.map(Letter::glyph).orElse(".")).rows().stream()
                .map(row -> String.join("", row) + "\n")
                .collect(Collectors.joining());
    }

    /** All the crossing rules come to this: the grid's runs of letters are exactly the answers. */
    private static void assertSound(CrosswordPuzzle puzzle) {
        assertThat(runs(puzzle))
                .as(() -> picture(puzzle))
                .isEqualTo(puzzle.placements().stream().map(Placement::line).toList());
        for (Placement placement : puzzle.placements()) {
            assertThat(placement.line().cells().stream()
                            .map(cell -> puzzle.grid().at(cell).orElseThrow())
                            .toList())
                    .hasToString(placement.entry().term().letters().toString());
        }
    }

    private static List<Line> runs(CrosswordPuzzle puzzle) {
        List<Line> runs = new ArrayList<>();
        for (Cell start : puzzle.grid().cells()) {
            for (Direction direction : List.of(Direction.E, Direction.S)) {
                int length = 0;
                while (puzzle.letterAt(start.step(direction, length)).isPresent()) {
                    length++;
                }
                if (length > 1 && puzzle.letterAt(start.step(direction, -1)).isEmpty()) {
                    runs.add(new Line(start, direction, length));
                }
            }
        }
        return runs;
    }
}
