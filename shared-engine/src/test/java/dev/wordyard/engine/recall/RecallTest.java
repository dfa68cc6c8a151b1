package dev.wordyard.engine.recall;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.engine.study.Performance;
import dev.wordyard.engine.study.Result;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.SpellingRules;
import dev.wordyard.engine.words.Word;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecallTest {
    private static final List<Entry> PETS = List.of(
            Entry.of("rabbit", "conejo"),
            Entry.of("sofa", "sofá, sillón (m.)"),
            Entry.of("couch", "sofá, sillón (m.)"),
            Entry.of("cat", "gato"),
            Entry.of("horse", "caballo"),
            Entry.of("unclued", ""));

    private static Recall first(List<Entry> entries, Mode mode, Set<Word> unmet) {
        return Dealer.deal(entries, mode, 1, unmet, SeededRandom.of(1)).orElseThrow();
    }

    private static Recall answering(Recall game, String... tries) {
        Recall played = game;
        for (String typed : tries) {
            played = played.play(new Recall.Answer(0, typed)).orThrow();
        }
        return played;
    }

    @ParameterizedTest
    @CsvSource({"RABBIT,CLEAN,10", "rabit|rabbit,STRUGGLED,7", "rabit|rabbet,LOST,0", "horse,LOST,0", "'',LOST,0"})
    void onlyANearMissGetsASecondTry(String tries, Performance performance, int score) {
        Recall game = answering(first(PETS, Mode.FORWARD, Set.of()), tries.split("\\|", -1));

        assertThat(game.results()).containsExactly(new Result(Word.of("rabbit"), performance));
        assertThat(game.score()).isEqualTo(score);
        assertThat(game.isOver()).isTrue();
    }

    @Test
    void aNewTermStartsWithChoicesAndCountsAsHinted() {
        Recall game = first(PETS, Mode.FORWARD, Set.of(Word.of("rabbit")));

        assertThat(game.cards().get(0).choices()).hasSize(4).contains("rabbit").doesNotHaveDuplicates();
        assertThat(answering(game, "rabbit").results().get(0).performance()).isEqualTo(Performance.HINTED);
    }

    @Test
    void aSynonymIsRightAndIsNoChoice() {
        Recall game = first(PETS.subList(1, 6), Mode.FORWARD, Set.of());

        assertThat(answering(game, "couch").score()).isEqualTo(10);
        assertThat(game.cards().get(0).choices()).containsExactlyInAnyOrder("sofa", "cat", "horse");
    }

    @Test
    void inReverseAnyTranslationCountsAndASentenceIsNotAsked() {
        assertThat(answering(first(PETS.subList(1, 2), Mode.REVERSE, Set.of()), "sillon")
                        .score())
                .isEqualTo(10);
        assertThat(Mode.REVERSE.canAsk(Entry.of("ebb", "The time when the sea goes out")))
                .isFalse();
    }

    @Test
    void aLetterOfTheListsAlphabetIsANearMissHoweverShortTheWord() {
        Entry year = new Entry(Word.of("el año", "año", SpellingRules.of("es")), "year");
        Card card = answering(first(List.of(year), Mode.FORWARD, Set.of()), "el ano")
                .cards()
                .get(0);

        assertThat(card.lacksAccent()).isTrue();
        assertThat(card.performance()).isEmpty();
        assertThat(card.nearMiss().orElseThrow().marks())
                .extracting(Difference.Mark::kind)
                .containsExactly(Difference.Kind.RIGHT, Difference.Kind.WRONG, Difference.Kind.RIGHT);
    }

    @Test
    void aDifferenceSpellsWhatWasTypedAndHasAPlaceForEachRightLetter() {
        SeededRandom random = SeededRandom.of(7);
        Supplier<String> word = () -> IntStream.range(0, random.nextInt(7))
                .mapToObj(i -> random.pick(List.of("A", "B", "C")))
                .collect(Collectors.joining());
        for (int run = 0; run < 2000; run++) {
            String typed = word.get();
            String right = word.get();
            Difference difference = Difference.between(Word.of(typed), Word.of(right));

            assertThat(difference.marks().stream().map(Difference.Mark::letter).collect(Collectors.joining()))
                    .isEqualTo(typed);
            assertThat(difference.marks())
                    .filteredOn(mark -> mark.kind() != Difference.Kind.EXTRA)
                    .hasSize(right.length());
            assertThat(difference.changes() == 0).isEqualTo(typed.equals(right));
            assertThat(difference.changes())
                    .isEqualTo(
                            Difference.between(Word.of(right), Word.of(typed)).changes());
        }
        assertThat(Difference.between(Word.of("recieve"), Word.of("receive")).changes())
                .isOne();
    }
}
