package dev.wordyard.engine.wordsearch;

import static dev.wordyard.engine.grid.WordLists.words;
import static dev.wordyard.engine.wordsearch.WordSearchGenerator.FULL_EFFORT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.engine.grid.Cell;
import dev.wordyard.engine.grid.Direction;
import dev.wordyard.engine.grid.Generated;
import dev.wordyard.engine.grid.Line;
import dev.wordyard.engine.grid.Unplaced;
import dev.wordyard.engine.grid.Unplaced.Reason;
import dev.wordyard.engine.grid.WordLists;
import dev.wordyard.engine.words.BuiltInCategories;
import dev.wordyard.engine.words.Category;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Letter;
import dev.wordyard.engine.words.OffensiveWords;
import dev.wordyard.engine.words.Word;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordSearchGeneratorTest {
    private static final List<Word> PLANETS = words("Mercury,Venus,Earth,Mars,Jupiter,Saturn,Uranus,Neptune");

    @Provide
    Arbitrary<List<Word>> awkward() {
        return WordLists.awkward();
    }

    @Property(seed = "3")
    void accountsForEveryWordAndHidesEachOnce(
            @ForAll("awkward") List<Word> words,
            @ForAll @IntRange(min = 2, max = 12) int size,
            @ForAll boolean diagonal,
            @ForAll boolean reverse,
            @ForAll long seed) {
        Directions directions = new Directions(diagonal, reverse);
        Generated<WordSearchPuzzle> result =
                WordSearchGenerator.generate(words, size, directions, 50_000, SeededRandom.of(seed));

        List<Word> accounted = new ArrayList<>(placed(result.puzzle()));
        result.unplaced().forEach(each -> accounted.add(each.word()));
        assertThat(new HashSet<>(accounted)).isEqualTo(new HashSet<>(words));
        assertThat(accounted).filteredOn(word -> word.length() > 0).doesNotHaveDuplicates();
        assertThat(result.puzzle().words())
                .allMatch(each -> directions.permits(each.line().direction()));
        assertSound(result.puzzle());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "6 | car,carpet,pet,level,star,rats",
                "6 | côte,cote,côté,ёлка,ель,еж",
                "7 | at,in,on,it,is,an,to,no,so,we,he,me,my,up,us,go",
                "8 | ice cream,X-ray,o'clock,Straße,Ẹ̀kọ́,R2-D2",
                "5 | abcde,fghij,klmno,pqrst,uvwxy"
            })
    void placesEveryWordOfAnAwkwardList(int size, String list) {
        for (int seed = 0; seed < 10; seed++) {
            Generated<WordSearchPuzzle> result = generate(words(list), size, seed);

            assertThat(result.unplaced()).isEmpty();
            assertSound(result.puzzle());
        }
    }

    @Test
    void fitsAListIntoAboutAsManyCellsAsItHasLetters() {
        for (Category category : BuiltInCategories.all()) {
            List<Word> words = termsOf(category);
            int size = (int)
                    Math.ceil(Math.sqrt(words.stream().mapToInt(Word::length).sum()));

            assertThat(generate(words, size, 1).unplaced()).as(category.name()).isEmpty();
        }
    }

    @Test
    void namesEachWordLeftOutAndMergesRepeats() {
        Generated<WordSearchPuzzle> result = generate(words("ab,A-B,cd,x,???,!,long,efg"), 2, 1);

        assertThat(placed(result.puzzle())).isEqualTo(words("ab,cd"));
        assertThat(result.unplaced())
                .map(each -> each.word() + " " + each.reason())
                .containsExactly("x TOO_SHORT", "??? TOO_SHORT", "! TOO_SHORT", "long TOO_LONG", "efg TOO_LONG");
        assertThat(generate(words("ab,cd,ef"), 2, 1).unplaced())
                .map(Unplaced::reason)
                .containsExactly(Reason.NO_ROOM);
    }

    @Test
    void spellsNothingOffensiveEvenFromTheLettersOfOffensiveWords() {
        for (String list : List.of("sass,tits bird,stash,this,hiss", "ухо,хор,май,куст,сук")) {
            for (int seed = 0; seed < 5; seed++) {
                WordSearchPuzzle puzzle = generate(words(list), 14, seed).puzzle();
                OffensiveWords.all().stream()
                        .filter(word -> word.length() >= 3 && word.length() <= 5)
                        .forEach(word -> assertThat(strays(puzzle, word))
                                .as(word.display())
                                .isEmpty());
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "'кот,пёс', [А-ЯЁ]+",
        "'cat,café', [A-ZÉ]+",
        "'γάτα,νερό', \\p{IsGreek}+",
        "'1492,1776', \\d+",
        "'ねこ,いぬ,さかな', \\p{IsHiragana}+"
    })
    void fillsWithTheListsOwnScript(String list, String pattern) {
        List<Letter> letters = generate(words(list), 10, 1).puzzle().grid().values();

        assertThat(letters.stream().map(Letter::glyph).collect(Collectors.joining()))
                .matches(pattern);
    }

    @Test
    void spreadsWordsOverARoomyBoardInEveryDirection() {
        for (int seed = 0; seed < 50; seed++) {
            List<Line> lines = generate(PLANETS, 20, seed).puzzle().words().stream()
                    .map(HiddenWord::line)
                    .toList();

            assertThat(lines).map(Line::direction).containsExactlyInAnyOrder(Direction.values());
            assertThat(lines.stream()
                            .flatMap(line -> line.cells().stream())
                            .map(cell -> new Cell(cell.row() / 10, cell.col() / 10))
                            .distinct())
                    .as("quarters of the board in use")
                    .hasSizeGreaterThanOrEqualTo(3);
        }
    }

    @Test
    void choosesASizeThatHoldsEveryWord() {
        Generated<WordSearchPuzzle> result =
                WordSearchGenerator.generate(PLANETS, Directions.ALL, FULL_EFFORT, SeededRandom.of(1));

        assertThat(result.puzzle().grid().height()).isEqualTo(9);
        assertThat(result.unplaced()).isEmpty();
    }

    @Test
    void givesOnePuzzleForOneSeed() {
        assertThat(generate(PLANETS, 8, 5)).isEqualTo(generate(PLANETS, 8, 5)).isNotEqualTo(generate(PLANETS, 8, 6));
    }

    @Property(seed = "4")
    void drawsEightWordsFromAnyCategoryEachStandingOnce(
            @ForAll @IntRange(min = 8, max = 20) int size,
            @ForAll boolean diagonal,
            @ForAll boolean reverse,
            @ForAll long seed) {
        SeededRandom random = SeededRandom.of(seed);
        List<Word> pool = termsOf(random.pick(BuiltInCategories.all()));

        WordSearchPuzzle puzzle = WordSearchGenerator.draw(pool, 8, size, new Directions(diagonal, reverse), random);

        assertThat(placed(puzzle))
                .hasSize(8)
                .allSatisfy(word -> assertThat(places(puzzle, word)).hasSize(1));
    }

    @Test
    void drawsNestedWordsOnlyWhenThePoolHasNoOthers() {
        List<Word> pool = words("car,carpet,dog");
        for (int seed = 0; seed < 20; seed++) {
            assertThat(placed(WordSearchGenerator.draw(pool, 2, 8, Directions.ALL, SeededRandom.of(seed))))
                    .contains(Word.of("dog"));
        }
        assertThat(placed(WordSearchGenerator.draw(pool, 8, 8, Directions.ALL, SeededRandom.of(1))))
                .containsExactlyInAnyOrderElementsOf(pool);
    }

    private static Generated<WordSearchPuzzle> generate(List<Word> words, int size, long seed) {
        return WordSearchGenerator.generate(words, size, Directions.ALL, FULL_EFFORT, SeededRandom.of(seed));
    }

    private static List<Word> termsOf(Category category) {
        return category.entries().stream().map(Entry::term).toList();
    }

    private static List<Word> placed(WordSearchPuzzle puzzle) {
        return puzzle.words().stream().map(HiddenWord::word).toList();
    }

    private static void assertSound(WordSearchPuzzle puzzle) {
        for (HiddenWord hidden : puzzle.words()) {
            assertThat(puzzle.grid().along(hidden.line()))
                    .hasToString(hidden.word().letters().toString());
            assertThat(holders(puzzle, hidden.line().cells())).containsExactly(hidden);
            assertThat(strays(puzzle, hidden.word()))
                    .as("%s in %s", hidden, puzzle.grid().rows())
                    .isEmpty();
        }
    }

    private static List<HiddenWord> holders(WordSearchPuzzle puzzle, List<Cell> cells) {
        return puzzle.words().stream()
                .filter(each -> each.line().cells().containsAll(cells))
                .toList();
    }

    private static List<Set<Cell>> strays(WordSearchPuzzle puzzle, Word word) {
        return places(puzzle, word).stream()
                .filter(cells -> holders(puzzle, List.copyOf(cells)).isEmpty())
                .toList();
    }

    /** Everywhere that the word can be read, accents aside. A palindrome counts once in a place. */
    private static Set<Set<Cell>> places(WordSearchPuzzle puzzle, Word word) {
        List<Letter> plain = word.letters().stream().map(Letter::plain).toList();
        Set<Set<Cell>> places = new HashSet<>();
        for (Cell start : puzzle.grid().cells()) {
            if (!puzzle.grid().at(start).plain().equals(plain.get(0))) {
                continue;
            }
            for (Direction direction : Direction.values()) {
                Line line = new Line(start, direction, word.length());
                if (puzzle.grid().contains(line.end())
                        && puzzle.grid().along(line).stream()
                                .map(Letter::plain)
                                .toList()
                                .equals(plain)) {
                    places.add(Set.copyOf(line.cells()));
                }
            }
        }
        return places;
    }
}
