package dev.wordyard.engine.hangman;

import static dev.wordyard.engine.vocabulary.Difficulty.EASY;
import static dev.wordyard.engine.vocabulary.Difficulty.HARD;
import static dev.wordyard.engine.vocabulary.Difficulty.MEDIUM;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.engine.vocabulary.Difficulty;
import dev.wordyard.engine.vocabulary.Term;
import dev.wordyard.engine.words.Entry;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LineupTest {
    @ParameterizedTest(name = "{3} of {0}/{1}/{2}")
    @CsvSource({
        // on offer,  level,  chosen,  warned
        "10, 10, 10,  MIXED,  3,  5, 2, false",
        "10, 10,  0,  MIXED,  3,  7, 0, false",
        "20,  0,  0,  MIXED, 10,  0, 0, true",
        "10, 10, 10,  EASY,  10,  0, 0, false",
        "10, 10, 10,  MEDIUM, 0, 10, 0, false",
        "10, 10,  9,  HARD,   0,  1, 9, true",
        "10,  2,  3,  HARD,   5,  2, 3, true",
    })
    void takesEachShareAndFillsInFromTheNearestLevel(
            int easy,
            int medium,
            int hard,
            Level level,
            long easyChosen,
            long mediumChosen,
            long hardChosen,
            boolean warned) {
        Lineup lineup = choose(candidates(easy, medium, hard), level, 10).orElseThrow();

        assertThat(Stream.of(Difficulty.values()).map(each -> count(lineup, each)))
                .containsExactly(easyChosen, mediumChosen, hardChosen);
        assertThat(lineup.warnings().contains(Warning.LEVEL_FILLED)).isEqualTo(warned);
    }

    @Test
    void prefersEarlierCandidates() {
        List<Term> candidates = candidates(9, 0, 0);

        assertThat(choose(candidates, Level.EASY, 3).orElseThrow().terms())
                .containsExactlyInAnyOrderElementsOf(candidates.subList(0, 3));
    }

    @Test
    void repeatsAndTermsWithUnderThreeLettersDoNotCount() {
        List<Term> candidates = Stream.of("pH", "CO2", "1984", "λόγος", "ice cream", "Ice-Cream", "atom")
                .map(text -> Term.of(Entry.of(text, "")))
                .toList();

        assertThat(choose(candidates, Level.MIXED, 5)).isEmpty();
    }

    @Test
    void aListOfFourWarnsButAListOfFiveDoesNot() {
        assertThat(choose(candidates(4, 0, 0), Level.EASY, TermCount.forList(4))
                        .orElseThrow()
                        .warnings())
                .containsExactly(Warning.FEW_TERMS);
        assertThat(choose(candidates(5, 0, 0), Level.EASY, TermCount.forList(5))
                        .orElseThrow()
                        .warnings())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"1999, 5", "2000, 8", "5999, 8", "6000, 10", "11999, 10", "12000, 15"})
    void longerTextsGiveLongerGames(int characters, int count) {
        assertThat(TermCount.forText(characters)).isEqualTo(count);
    }

    @Property(seed = "5", tries = 30)
    void aTermComesBeforeThoseThatMentionIt(@ForAll long seed) {
        List<Term> chain = List.of(
                Term.of(Entry.of("cell", "The unit of life")),
                Term.of(Entry.of("tissue", "Many cells at one job")),
                Term.of(Entry.of("tissue culture", "Growing flesh in a dish")));

        assertThat(Lineup.choose(chain, Level.MIXED, 3, SeededRandom.of(seed))
                        .orElseThrow()
                        .terms())
                .isEqualTo(chain);
    }

    @Property(seed = "5", tries = 30)
    void aRingOfMentionsIsBrokenWhereThatLeavesFewestBlanks(@ForAll long seed) {
        List<Term> terms = List.of(
                Term.of(Entry.of("hip bone", "One side of the pelvis")),
                Term.of(Entry.of("pelvis", "Each hip bone, with the sacrum")),
                Term.of(Entry.of("ilium", "The top of the hip bone")),
                Term.of(Entry.of("pubis", "The front of the hip bone")));

        assertThat(Lineup.choose(terms, Level.MIXED, 4, SeededRandom.of(seed))
                        .orElseThrow()
                        .terms())
                .startsWith(terms.get(0));
    }

    @Property(seed = "5")
    void givesAsManyDistinctTermsAsItCan(
            @ForAll @IntRange(min = 3, max = 12) int easy,
            @ForAll @IntRange(max = 12) int medium,
            @ForAll @IntRange(max = 12) int hard,
            @ForAll Level level,
            @ForAll @IntRange(min = 3, max = 15) int count) {
        assertThat(choose(candidates(easy, medium, hard), level, count)
                        .orElseThrow()
                        .terms())
                .doesNotHaveDuplicates()
                .hasSize(Math.min(count, easy + medium + hard));
    }

    private static Optional<Lineup> choose(List<Term> candidates, Level level, int count) {
        return Lineup.choose(candidates, level, count, SeededRandom.of(1));
    }

    private static List<Term> candidates(int easy, int medium, int hard) {
        return Stream.of(rated(EASY, easy), rated(MEDIUM, medium), rated(HARD, hard))
                .flatMap(terms -> terms)
                .toList();
    }

    private static Stream<Term> rated(Difficulty difficulty, int count) {
        return IntStream.range(0, count)
                .mapToObj(number -> new Term(Entry.of(difficulty + " " + number, ""), difficulty));
    }

    private static long count(Lineup lineup, Difficulty difficulty) {
        return lineup.terms().stream()
                .filter(term -> term.difficulty() == difficulty)
                .count();
    }
}
