package dev.wordyard.engine.fill;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.WordBanks;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class GridFillerTest {
    private static final long EFFORT = 100_000_000;

    private static Fill fill(String grid, FillWords words, long seed) {
        float[] weights = new float[words.size()];
        Arrays.fill(weights, 1);
        return GridFiller.fill(
                new FillGrid(List.of(grid.split(" ", -1))), words, weights, EFFORT, SeededRandom.of(seed));
    }

    private static FillWords words(String words) {
        return FillWords.of(List.of(words.split(" ", -1)));
    }

    private static List<String> answersIn(FillGrid grid) {
        return grid.slots().stream().map(grid::textOf).toList();
    }

    @Property(seed = "1", tries = 300)
    void agreesWithTryingEveryLetter(@ForAll long seed, @ForAll @IntRange(min = 4, max = 40) int wordCount) {
        SeededRandom random = SeededRandom.of(seed);
        List<String> spellings = Stream.generate(() -> randomText("ABC", 2 + random.nextInt(2), random))
                .limit(wordCount)
                .distinct()
                .toList();
        String grid = Stream.generate(() -> randomText("........#A", 3, random))
                .limit(3)
                .collect(Collectors.joining(" "));
        FillGrid start = new FillGrid(List.of(grid.split(" ", -1)));

        Fill fill = fill(grid, FillWords.of(spellings), seed);

        boolean possible = start.strandedCell().isEmpty() && hasFill(start, start, spellings);
        assertThat(fill.status()).isEqualTo(possible ? Fill.Status.FILLED : Fill.Status.IMPOSSIBLE);
        fill.grid().ifPresent(filled -> {
            assertThat(String.join(" ", filled.rows())).matches(grid).doesNotContain(".");
            assertThat(isSoundSoFar(start, filled, spellings)).isTrue();
        });
    }

    private static String randomText(String letters, int length, SeededRandom random) {
        return IntStream.range(0, length)
                .mapToObj(place -> String.valueOf(letters.charAt(random.nextInt(letters.length()))))
                .collect(Collectors.joining());
    }

    private static boolean hasFill(FillGrid start, FillGrid now, List<String> words) {
        String text = String.join(" ", now.rows());
        return isSoundSoFar(start, now, words)
                && (!text.contains(".")
                        || Stream.of("A", "B", "C")
                                .map(letter -> new FillGrid(
                                        List.of(text.replaceFirst("\\.", letter).split(" ", -1))))
                                .anyMatch(next -> hasFill(start, next, words)));
    }

    private static boolean isSoundSoFar(FillGrid start, FillGrid now, List<String> words) {
        List<String> whole =
                answersIn(now).stream().filter(text -> !text.contains(".")).toList();
        return Set.copyOf(whole).size() == whole.size()
                && whole.stream()
                        .allMatch(
                                text -> words.contains(text) || answersIn(start).contains(text));
    }

    @Test
    void fillsAnOpenGridFromALargeDictionaryTheSameWayForASeed() {
        List<String> guesses =
                WordBanks.shipped().find(Language.ENGLISH, 5).orElseThrow().guesses();
        FillWords words = FillWords.of(guesses);
        String open = "q.... ..... ..... ..... .....";

        Fill fill = fill(open, words, 3);

        assertThat(answersIn(fill.grid().orElseThrow()))
                .hasSize(10)
                .doesNotHaveDuplicates()
                .isSubsetOf(guesses);
        assertThat(fill(open, words, 3)).isEqualTo(fill);
    }

    @Test
    void usesOneWordOfAFamilyEvenWhenTheOtherIsGiven() {
        List<String> spellings = List.of("CAT", "CATS", "COWS");
        FillWords related = FillWords.of(spellings, new int[] {0, 0, 2});

        for (String grid : List.of("...# #### ....", "CAT# #### ....")) {
            for (long seed = 0; seed < 10; seed++) {
                assertThat(answersIn(fill(grid, related, seed).grid().orElseThrow()))
                        .containsExactly("CAT", "COWS");
            }
        }
    }

    @Test
    void prefersHeavierWordsAndNeverUsesOneOfNoWeight() {
        FillGrid grid = new FillGrid(List.of("...", "###", "..."));
        float[] weights = {0, 1, 1_000_000, 1_000_000};

        Fill fill = GridFiller.fill(grid, words("ANT BEE COW DOG"), weights, EFFORT, SeededRandom.of(1));

        assertThat(answersIn(fill.grid().orElseThrow())).containsExactlyInAnyOrder("COW", "DOG");
    }

    @Test
    void givesUpWhenTheStepsRunOut() {
        Fill fill = GridFiller.fill(
                new FillGrid(List.of("...")), words("ANT BEE"), new float[] {1, 1}, 1, SeededRandom.of(1));

        assertThat(fill.status()).isEqualTo(Fill.Status.GAVE_UP);
    }
}
