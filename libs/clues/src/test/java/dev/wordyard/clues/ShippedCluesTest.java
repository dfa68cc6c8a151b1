package dev.wordyard.clues;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordyard.engine.crossword.ClueBank;
import dev.wordyard.engine.crossword.CrosswordGenerator;
import dev.wordyard.engine.crossword.CrosswordPuzzle;
import dev.wordyard.engine.crossword.DenseGenerator;
import dev.wordyard.engine.crossword.Placement;
import dev.wordyard.engine.crossword.Style;
import dev.wordyard.engine.fill.FillWords;
import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.engine.grid.Generated;
import dev.wordyard.engine.grid.Line;
import dev.wordyard.engine.grid.Unplaced;
import dev.wordyard.engine.words.BuiltInCategories;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.Mention;
import dev.wordyard.engine.words.OffensiveWords;
import dev.wordyard.engine.words.Word;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ShippedCluesTest {
    static Stream<Language> languages() {
        return Stream.of(Language.values())
                .filter(language -> ShippedClues.find(language).isPresent());
    }

    private static ClueBank bankOf(Language language) {
        return ShippedClues.find(language).orElseThrow();
    }

    @Test
    void onlySomeLanguagesHaveABank() {
        assertThat(bankOf(Language.ENGLISH).lines()).hasSizeGreaterThan(10_000);
        assertThat(bankOf(Language.RUSSIAN).lines()).hasSizeGreaterThan(2_500);
        assertThat(ShippedClues.find(Language.SPANISH)).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("languages")
    void everyWordIsFitForAGridAndStandsOnce(Language language) {
        List<Word> words = bankOf(language).lines().stream()
                .map(line -> Word.of(line.word()))
                .toList();

        assertThat(Set.copyOf(words)).hasSameSizeAs(words);
        assertThat(words.stream()
                        .filter(word -> word.length() < 3
                                || word.length() > 9
                                || word.length() != word.display().length()
                                || !word.letters().stream().allMatch(language::has)
                                || OffensiveWords.includes(word)))
                .isEmpty();
    }

    @ParameterizedTest
    @MethodSource("languages")
    void everyClueIsWellFormedInoffensiveAndWithoutItsAnswer(Language language) {
        List<String> faulty = new ArrayList<>();
        Set<String> vocabulary = new HashSet<>();
        for (ClueBank.Line line : bankOf(language).lines()) {
            Mention answer = Mention.of(Word.of(line.word()));
            if (line.clues().isEmpty()
                    || Set.copyOf(line.clues()).size() < line.clues().size()) {
                faulty.add(line.word());
            }
            for (String clue : line.clues()) {
                vocabulary.addAll(List.of(Word.lowerCase(clue).split("[^\\p{L}]+", -1)));
                if (clue.length() < 2 || clue.length() > 100 || !clue.equals(Word.tidy(clue)) || answer.isIn(clue)) {
                    faulty.add(line.word() + ": " + clue);
                }
            }
        }

        assertThat(faulty).isEmpty();
        assertThat(vocabulary.stream().filter(OffensiveWords::appearIn)).isEmpty();
    }

    @Test
    void formsOfOneWordAreOneFamily() {
        FillWords words = bankOf(Language.ENGLISH).words();
        ToIntFunction<String> family =
                word -> words.familyOf(words.matching(word.codePoints().toArray())[0]);

        for (String forms : List.of("EAT EATS ATE EATEN", "RUN RAN RUNS RUNNER", "CITY CITIES", "USE USED USING")) {
            assertThat(Stream.of(forms.split(" ", -1)).mapToInt(family).distinct())
                    .as(forms)
                    .hasSize(1);
        }
        assertThat(Stream.of("EAT", "TEA", "EAST", "RUN").mapToInt(family)).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @MethodSource("languages")
    void makesSymmetricVariedMinisAndMidis(Language language) {
        ClueBank bank = bankOf(language);
        for (Style style : Style.values()) {
            List<CrosswordPuzzle> puzzles = IntStream.range(0, style == Style.MINI ? 40 : 8)
                    .mapToObj(seed -> DenseGenerator.generate(style, bank, Set.of(), SeededRandom.of(seed)))
                    .toList();

            for (CrosswordPuzzle puzzle : puzzles) {
                List<Boolean> open =
                        new ArrayList<>(puzzle.grid().map(Optional::isPresent).values());
                Collections.reverse(open);
                assertThat(puzzle.grid().map(Optional::isPresent).values())
                        .hasSize(style.size() * style.size())
                        .isEqualTo(open);
                assertThat(100.0 * puzzle.crossings() / Collections.frequency(open, true))
                        .isGreaterThanOrEqualTo(language == Language.ENGLISH ? 100 : 40);
                assertSound(puzzle, bank);
            }
            assertThat(puzzles).doesNotHaveDuplicates();
            assertThat(puzzles.stream()
                            .map(puzzle -> puzzle.grid().map(Optional::isPresent))
                            .distinct())
                    .hasSizeGreaterThan(3);
            assertThat(DenseGenerator.generate(style, bank, Set.of(), SeededRandom.of(0)))
                    .isEqualTo(puzzles.get(0));
        }
    }

    @ParameterizedTest
    @MethodSource("languages")
    void fillsTheGapsOfAListAndKeepsItsWords(Language language) {
        for (int size : List.of(3, 12, 25)) {
            List<Entry> list =
                    BuiltInCategories.in(language).get(size % 4).entries().subList(0, size);

            CrosswordPuzzle puzzle = CrosswordGenerator.generate(
                            list, Optional.empty(), Optional.of(bankOf(language)), 20_000_000, SeededRandom.of(size))
                    .puzzle();

            assertThat(puzzle.ownEntries()).containsExactlyInAnyOrderElementsOf(list);
            assertThat(puzzle.markup().added()).hasSizeBetween(1, 2 * size);
            assertThat(puzzle.crossings()).isGreaterThan(puzzle.placements().size() - 1);
            assertSound(puzzle, bankOf(language));
        }
    }

    @Test
    void fillingGapsJoinsWordsThatShareNoLetterAndKeepsToAGivenSize() {
        List<Entry> list = Stream.of("jazz", "myth", "quiver", "blood", "photosynthesis")
                .map(word -> Entry.of(word, ""))
                .toList();

        Generated<CrosswordPuzzle> result = CrosswordGenerator.generate(
                list, Optional.of(9), Optional.of(bankOf(Language.ENGLISH)), 20_000_000, SeededRandom.of(1));

        assertThat(result.puzzle().size()).isEqualTo(9);
        assertThat(result.unplaced())
                .containsExactly(new Unplaced(Word.of("photosynthesis"), Unplaced.Reason.TOO_LONG));
        assertSound(result.puzzle(), bankOf(Language.ENGLISH));
    }

    /** Connected, with an answer for each run of letters, and with no two of the bank's words from one family. */
    private static void assertSound(CrosswordPuzzle puzzle, ClueBank bank) {
        assertThat(puzzle.isConnected()).isTrue();
        assertThat(puzzle.placements().stream().map(Placement::line))
                .containsExactlyElementsOf(Line.runsIn(puzzle.grid().map(Optional::isPresent)));
        List<Integer> families = new ArrayList<>();
        for (Placement placement : puzzle.placements()) {
            Word answer = placement.entry().term();
            assertThat(puzzle.grid().along(placement.line()).stream()
                            .map(letter -> letter.orElseThrow().glyph())
                            .collect(Collectors.joining()))
                    .isEqualTo(answer.text());
            if (puzzle.markup().added().isEmpty() || puzzle.isAdded(placement)) {
                int word = bank.words().matching(answer.key().codePoints().toArray())[0];
                assertThat(bank.lines().get(word).clues())
                        .contains(placement.entry().definition());
                families.add(bank.words().familyOf(word));
            }
        }
        assertThat(families).doesNotHaveDuplicates();
    }
}
