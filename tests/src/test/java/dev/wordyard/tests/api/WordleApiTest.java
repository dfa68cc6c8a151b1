package dev.wordyard.tests.api;

import static dev.wordyard.tests.support.Api.pathOf;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordyard.engine.wordle.Feedback;
import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.Items;
import dev.wordyard.tests.support.Reply;
import dev.wordyard.tests.support.Stack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordleApiTest {
    private final Api api = Stack.shared().api();

    @ParameterizedTest
    @CsvSource({"en, 4", "en, 5", "en, 6", "en, 7", "ru, 4", "ru, 5", "ru, 6", "ru, 7"})
    void isWonInEveryLanguageAndLength(String language, int length) {
        Map<String, Object> options = Map.of("type", "wordle", "seed", 1, "language", language, "wordLength", length);
        String answer = answerOf(options);

        JsonNode won =
                guess(start(options), " " + answer.toUpperCase(Locale.ROOT)).ok();

        assertThat(won.at("/rows/0/result").asText()).isEqualTo("g".repeat(length));
        assertThat(won.get("correct").asBoolean()).isTrue();
        assertThat(won.get("won").asBoolean()).isTrue();
        assertThat(won.get("score").asInt()).isEqualTo(60);
        assertThat(won.get("language").asText()).isEqualTo(language);
    }

    @Test
    void keepsTheAnswerSecretUntilTheSixthGuess() {
        String game = start(Map.of("type", "wordle"));
        StringBuilder seen = new StringBuilder(api.get(game).toString());
        for (int row = 0; row < 5; row++) {
            seen.append(guess(game, "crwth").ok());
        }

        JsonNode lost = guess(game, "crwth").ok();

        String answer = lost.get("answer").asText();
        assertThat(seen).doesNotContain(":\"" + answer, "answer", "won", "seed");
        assertThat(lost.get("rows").findValuesAsText("result")).hasSize(6).containsOnly(Feedback.of("crwth", answer));
        assertThat(lost.get("won").asBoolean()).isFalse();
        assertThat(lost.get("status").asText()).isEqualTo("completed");
        guess(game, answer).refused(400, "game_over");
    }

    @ParameterizedTest
    @CsvSource({
        "cranes, wrong_length",
        "слово, wrong_alphabet",
        "cr ne, wrong_alphabet",
        "qqqqq, not_in_word_list",
        "'', invalid_field"
    })
    void aRefusedGuessCostsNothing(String word, String code) {
        String game = start(Map.of("type", "wordle"));

        guess(game, word).refused(400, code);

        assertThat(api.get(game).get("rows")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"word_length, 3", "word_length, 8", "word_length, 5.5", "hard_mode, 1", "language, '\"de\"'"})
    void namesABadOption(String field, String value) {
        Reply reply = api.send("POST", "/api/game/new", "{\"type\": \"wordle\", \"" + field + "\": " + value + "}");

        assertThat(reply.refused(400, "invalid_field")).startsWith(field);
    }

    @Test
    void aRepeatedRequestSpendsOneRow() {
        String game = start(Map.of("type", "wordle"));

        JsonNode first = api.withKey("once").post(game + "/guess", Map.of("word", "crwth"));

        assertThat(api.withKey("once").post(game + "/guess", Map.of("word", "crwth")))
                .isEqualTo(first);
    }

    @Test
    void playsAnOperatorsBankInHardModeWithHints(@TempDir Path banks) throws IOException {
        Path bank = Files.createDirectory(banks.resolve("en-5"));
        Files.writeString(bank.resolve("answers.txt"), "crane\n");
        Files.writeString(bank.resolve("guesses.txt"), "cloud\nmoist\n");
        try (Stack stack = Stack.with(Map.of("WORD_BANKS", banks.toString()))) {
            Api own = stack.api();
            String game = pathOf(own.post("/api/game/new", Map.of("type", "wordle", "hard_mode", true)));

            own.send("POST", game + "/guess", Map.of("word", "slate")).refused(400, "not_in_word_list");
            own.post(game + "/guess", Map.of("word", "cloud"));
            assertThat(own.send("POST", game + "/guess", Map.of("word", "moist"))
                            .refused(400, "hard_mode"))
                    .isEqualTo("In hard mode, letter 1 must be C.");
            own.post(game + "/hint");
            assertThat(own.post(game + "/hint").get("hints"))
                    .isEqualTo(Reply.parse(
                            "[{\"position\": 1, \"letter\": \"r\"}, {\"position\": 2, \"letter\": \"a\"}]"));
            own.send("POST", game + "/hint").refused(400, "no_hints_left");
            assertThat(own.post(game + "/guess", Map.of("word", "crane"))
                            .get("score")
                            .asInt())
                    .isEqualTo(30);
        }
    }

    @Test
    void playsOnAGameStoredInFormatOne() {
        Items.load("wordle-1.json");
        Api owner = api.withToken("wVHnlFLFKrlL4-VZsbeNwC2cXUSVTRo4");
        String guess = "/api/game/8d4271c3-0834-42b3-b0ac-38231f2f315b/guess";

        owner.send("POST", guess, Map.of("word", "слово")).refused(400, "hard_mode");
        JsonNode won = owner.post(guess, Map.of("word", "пирог"));

        assertThat(won.get("rows").findValuesAsText("result")).containsExactly("xygxx", "ggggg");
        assertThat(won.get("score").asInt()).isEqualTo(40);
    }

    private String start(Map<String, Object> options) {
        return pathOf(api.post("/api/game/new", options));
    }

    /** A seed gives the same word twice, and a resigned game shows it. */
    private String answerOf(Map<String, Object> options) {
        return api.post(start(options) + "/resign").get("answer").asText();
    }

    private Reply guess(String game, String word) {
        return api.send("POST", game + "/guess", Map.of("word", word));
    }
}
