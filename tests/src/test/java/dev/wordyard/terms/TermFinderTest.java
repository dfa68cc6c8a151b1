package dev.wordyard.terms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordyard.core.PlayerId;
import dev.wordyard.engine.hangman.Level;
import dev.wordyard.engine.vocabulary.Difficulty;
import dev.wordyard.engine.vocabulary.Term;
import dev.wordyard.terms.FoundTerms.Fallback;
import dev.wordyard.terms.FoundTerms.Source;
import dev.wordyard.tests.support.Crowd;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TermFinderTest extends ModelFixture {
    private static final StandIn.Reply ALL_EASY = completionOf(
            DELTA, item("meander", "A bend in a stream", "easy"), item("tide", "The sea's daily rise", "easy"));

    @Test
    void withNoModelConfiguredNothingIsCalledAndNothingFellBack() {
        variables.remove("MODEL_PROVIDER");

        FoundTerms found = find();

        assertThat(found.source()).isEqualTo(Source.BUILTIN);
        assertThat(found.fallback()).isEmpty();
        assertThat(found.terms()).hasSize(3);
        assertThat(service.calls()).isEmpty();
    }

    @Test
    void aWordListDoesNotCallTheModel() {
        TermFinder finder = finder();

        FoundTerms listed =
                finder.keyTerms(List.of("cat: A pet that purrs\ndog: A pet that barks\nhen: It lays eggs"), 3, PLAYER);

        assertThat(termsOf(listed)).containsExactly("cat", "dog", "hen");
        assertThat(service.calls()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"MODEL_PROVIDER,gemini", "MODEL_ID,''", "MODEL_URL,localhost"})
    void aWrongSettingFallsBackAndIsNamedInTheLog(String variable, String value) {
        variables.put(variable, value);

        assertThat(find()).isEqualTo(builtInBecause(Fallback.UNAVAILABLE));
        assertThat(log).singleElement().asString().contains(variable);
    }

    @ParameterizedTest
    @CsvSource({"openai,true", "openai,false", "bedrock,true", "bedrock,false"})
    void theDeadlineEndsSilenceAndAnEndlessReply(String provider, boolean trickles) {
        variables.put("MODEL_PROVIDER", provider);
        service.willReply(trickles ? StandIn.TRICKLE : StandIn.SILENCE);

        assertThat(find(finder(Duration.ofMillis(400)))).isEqualTo(builtInBecause(Fallback.TIMEOUT));
    }

    @Test
    void invalidItemsAreDroppedAndTheRestKept() {
        service.willReply(completionOf(
                item("to", "Much too short a term", "easy"),
                item("tributary", "A Tribu-tary stream of water", "easy"),
                item("tide", "Rises", "easy"),
                item("bitcoin", "A term that is not in the text", "easy"),
                item("river", "Learn more at https://example.org", "easy"),
                item("mouth", "Where <b>fresh</b> water ends", "easy"),
                item("land", "A pile of shit and stones", "easy"),
                Map.of("term", 7),
                "stream",
                DELTA,
                item("Delta", "The same term once more", "easy"),
                item("**meander**", "A bend  in a\nstream", "HARD"),
                item("drainage basin", "A basin that drains the land", "impossible")));

        List<Term> terms = find().terms();

        assertThat(terms)
                .extracting(term -> term.entry().term() + ": " + term.entry().definition())
                .containsExactly(
                        "delta: Flat land built of mud",
                        "meander: A bend in a stream",
                        "drainage basin: A basin that ____ the land");
        assertThat(terms)
                .extracting(Term::difficulty)
                .containsExactly(Difficulty.EASY, Difficulty.HARD, Difficulty.MEDIUM);
    }

    @Test
    void tooFewValidTermsIsAFailure() {
        service.willReply(completionOf(DELTA, MEANDER));
        assertThat(find()).isEqualTo(builtInBecause(Fallback.BAD_ANSWER));
    }

    @Test
    void aShortAnswerIsFilledUpFromTheEngine() {
        service.willReply(goodCompletion());

        FoundTerms found = finder().keyTerms(List.of(CHAPTER), 5, PLAYER);

        assertThat(termsOf(found)).startsWith("delta", "meander", "estuary").contains("tributary", "drainage basin");
    }

    @Test
    void anUnevenMixIsResampledOnce() {
        service.willReply(
                ALL_EASY,
                completionOf(
                        DELTA,
                        item("rain", "Water from the clouds", "easy"),
                        item("mud", "Soft and wet earth", "easy")));

        assertThat(termsOf(game(Level.MIXED))).containsExactly("delta", "meander", "tide", "rain", "mud");
        assertThat(service.calls()).hasSize(2);
        assertThat(service.calls().get(1).body().toString()).contains("[\\\"delta\\\",\\\"meander\\\",\\\"tide\\\"]");
    }

    @Test
    void anEvenMixOrASingleLevelIsNotResampled() {
        service.willReply(goodCompletion(), ALL_EASY);

        game(Level.MIXED);
        game(Level.HARD);

        assertThat(service.calls()).hasSize(2);
        assertThat(service.calls().get(0).body().toString()).contains("2 easy, 3 medium and 1 hard");
    }

    @Test
    void aFailedResampleKeepsTheFirstAnswer() {
        service.willReply(ALL_EASY, StandIn.json(400, "{}"));

        FoundTerms found = game(Level.MIXED);

        assertThat(found.source()).isEqualTo(Source.MODEL);
        assertThat(termsOf(found)).containsExactly("delta", "meander", "tide");
    }

    @Test
    void aPlayerOverTheCapTakesNothingFromOthersAndStartsAfreshNextDay() {
        variables.putAll(Map.of("MODEL_PLAYER_DAILY_CAP", "1", "MODEL_DAILY_CAP", "2"));
        service.willReply(goodCompletion());
        TermFinder finder = finder();

        assertThat(find(finder).source()).isEqualTo(Source.MODEL);
        assertThat(find(finder)).isEqualTo(builtInBecause(Fallback.PLAYER_CAP));
        assertThat(findAs(finder, 2).source()).isEqualTo(Source.MODEL);
        assertThat(findAs(finder, 3)).isEqualTo(builtInBecause(Fallback.DAILY_CAP));
        clock.advance(Duration.ofDays(1));
        assertThat(find(finder).source()).isEqualTo(Source.MODEL);
    }

    @Test
    void racingPlayersAndRetriesCannotPassTheStacksCap() {
        variables.put("MODEL_DAILY_CAP", "3");
        service.willReply(StandIn.json(503, "{}"));
        TermFinder finder = finder();

        Crowd.each(IntStream.range(0, 8).boxed().toList(), player -> findAs(finder, player));

        assertThat(service.calls()).hasSize(3);
    }

    @Test
    void aCallThatCannotBeCountedIsNotMade() {
        variables.put("COUNTERS_TABLE", "Missing");

        assertThat(find()).isEqualTo(builtInBecause(Fallback.UNAVAILABLE));
        assertThat(service.calls()).isEmpty();
    }

    private FoundTerms game(Level level) {
        return finder().forGame(List.of(CHAPTER), 3, level, PLAYER);
    }

    private static FoundTerms findAs(TermFinder finder, int player) {
        return finder.keyTerms(List.of(CHAPTER), 3, new PlayerId("player" + player));
    }
}
