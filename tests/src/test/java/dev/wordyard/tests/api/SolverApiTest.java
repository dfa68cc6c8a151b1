package dev.wordyard.tests.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.Reply;
import dev.wordyard.tests.support.Stack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolverApiTest {
    /** The shipped banks, but for a tiny en-5 whose best play can be worked out on paper. */
    private static Stack tiny;

    private final Api shipped = Stack.shared().api();

    @BeforeAll
    static void startWithATinyBank(@TempDir Path banks) throws IOException {
        Path bank = Files.createDirectory(banks.resolve("en-5"));
        Files.write(bank.resolve("answers.txt"), List.of("fight", "light", "might", "night", "sight"));
        Files.write(bank.resolve("guesses.txt"), List.of("flams", "tight"));
        tiny = Stack.with(Map.of("WORD_BANKS", banks.toString(), "SEARCH_MILLIS", "300"));
    }

    @AfterAll
    static void stop() {
        tiny.close();
    }

    /** Each row is written as {@code guess:result}. */
    private static List<Map<String, String>> rows(String... written) {
        return Arrays.stream(written)
                .map(row -> row.split(":", -1))
                .map(halves -> Map.of("guess", halves[0], "result", halves[1]))
                .toList();
    }

    private static Map<String, Object> board(String... written) {
        return Map.of("rows", rows(written));
    }

    @Test
    void advisesWithEveryField() {
        assertThat(tiny.api().post("/api/solver", board(" TIGHT :XGGGG", "fight:xgggg", "light:xgggg")))
                .isEqualTo(Reply.parse("""
                        {"words": ["might", "night", "sight"], "totalCount": 3, "suggestedGuess": "might",
                         "rarerWords": [], "rarerCount": 0,
                         "bestLetters": [
                           {"letter": "g", "pct": 100}, {"letter": "h", "pct": 100}, {"letter": "i", "pct": 100},
                           {"letter": "t", "pct": 100}, {"letter": "m", "pct": 33}, {"letter": "n", "pct": 33},
                           {"letter": "s", "pct": 33}],
                         "bestGuess": {"word": "might", "totalGuesses": 6, "expectedGuesses": 2.0,
                                       "proven": true, "guaranteed": true, "winChance": 1.0}}
                        """));
    }

    @ParameterizedTest
    @CsvSource({"hardMode, false, flams, 10", "hardMode, true, fight, 15", "hard_mode, true, fight, 15"})
    void keepsToHardModeWhenAsked(String field, boolean hardMode, String word, int total) {
        JsonNode best = tiny.api()
                .post("/api/solver", Map.of("rows", rows("tight:xgggg"), field, hardMode))
                .get("bestGuess");

        assertThat(best.get("word").asText()).isEqualTo(word);
        assertThat(best.get("totalGuesses").asInt()).isEqualTo(total);
    }

    @Test
    void answersWithNullsWhenNoWordFits() {
        assertThat(tiny.api().post("/api/solver", board("zzzzz:ggggg"))).isEqualTo(Reply.parse("""
                {"words": [], "totalCount": 0, "rarerWords": [], "rarerCount": 0,
                 "suggestedGuess": null, "bestLetters": [], "bestGuess": null}
                """));
    }

    @Test
    void namesRarerWordsAndWeighsThemWhenAsked() {
        List<Map<String, String>> rows = rows("slate:xxyxx", "corny:gxxxg", "cabby:ggxxg");
        JsonNode plain = shipped.post("/api/solver", Map.of("rows", rows));
        JsonNode weighed = shipped.post("/api/solver", Map.of("rows", rows, "likelihood", true));

        assertThat(plain.get("words")).isEqualTo(Reply.parse("[\"campy\"]"));
        assertThat(plain.get("rarerWords")).map(JsonNode::asText).contains("caddy");
        assertThat(plain.has("likeliest")).isFalse();
        JsonNode likeliest = weighed.get("likeliest");
        assertThat(likeliest).hasSize(1 + weighed.get("rarerCount").asInt());
        assertThat(likeliest.findValuesAsText("word")).startsWith("campy", "caddy");
        assertThat(likeliest.findValues("probability").stream()
                        .mapToDouble(JsonNode::asDouble)
                        .sum())
                .isCloseTo(1, within(1e-9));
    }

    @Test
    void leavesOutWordsThatAreRuledOutAndNamesABadOne() {
        List<Map<String, String>> rows = rows("tight:xgggg");
        JsonNode reply = tiny.api()
                .post("/api/solver", Map.of("rows", rows, "ruled_out", List.of("FIGHT", "light", "might", "planet")));

        assertThat(reply.get("words")).map(JsonNode::asText).containsExactly("night", "sight");
        assertThat(shipped.send("POST", "/api/solver", Map.of("rows", rows, "ruledOut", List.of("fight", "#198")))
                        .refused(400, "invalid_field"))
                .startsWith("ruledOut[1] must be made of the letters");
        assertThat(shipped.send(
                                "POST",
                                "/api/solver",
                                Map.of("rows", rows, "ruledOut", Collections.nCopies(3501, "fight")))
                        .refused(400, "invalid_field"))
                .contains("at most 3500");
    }

    @Test
    void advisesAPossibleAnswerOnTheLastRowAndNothingAfterIt() {
        List<Map<String, String>> full =
                rows("light:xgggg", "might:xgggg", "night:xgggg", "right:xgggg", "sight:xgggg", "bight:xgggg");

        for (boolean likelihood : List.of(false, true)) {
            JsonNode best = shipped.post("/api/solver", Map.of("rows", full.subList(0, 5), "likelihood", likelihood))
                    .get("bestGuess");
            assertThat(best.get("word").asText()).endsWith("ight");
            assertThat(best.get("winChance").asDouble()).isBetween(0.15, 0.5);
        }
        assertThat(shipped.post("/api/solver", Map.of("rows", full, "likelihood", true))
                        .get("bestGuess")
                        .isNull())
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "/api/solver, likelihood, planet",
        "/ru/api/solver, familiar, книга",
        "/es/api/solver, likelihood, sueño"
    })
    void reviewsOnTheFootingThatIsAskedFor(String path, String footing, String word) {
        JsonNode review = tiny.api()
                .post(path + "/review", Map.of("rows", rows(word + ":" + "g".repeat(word.length())), footing, true));

        assertThat(review.at("/turns/0/bestGuess"))
                .isEqualTo(shipped.get(path + "/opener?length=" + word.length() + "&" + footing + "=true"))
                .isNotEqualTo(shipped.get(path + "/opener?length=" + word.length()));
        shipped.send("GET", path + "/opener?likelihood=true&familiar=true").refused(400, "invalid_field");
    }

    @Test
    void namesRowsThatContradictEachOther() {
        assertThat(shipped.post("/api/solver", board("ocean:gyyxx", "jumpy:xxxxx", "train:xxgxy"))
                        .get("conflictingRows"))
                .isEqualTo(Reply.parse("[0, 2]"));
    }

    @Test
    void capsTheListsAndStillAdvisesWhenTimeRunsOut() {
        JsonNode reply = tiny.api().post("/api/solver", board("qqqqqq:xxxxxx"));

        assertThat(reply.get("words")).hasSize(200);
        assertThat(reply.get("rarerWords")).hasSize(200);
        assertThat(reply.get("bestLetters")).hasSize(15);
        assertThat(reply.get("totalCount").asInt()).isGreaterThan(2000);
        assertThat(reply.at("/bestGuess/proven").asBoolean()).isFalse();
        assertThat(reply.at("/bestGuess/expectedGuesses").asDouble()).isBetween(3.0, 3.5);
    }

    @Test
    void readsRussianInUpperCaseAndWithYo() {
        assertThat(shipped.post("/ru/api/solver", board("АКТЁР:ggggg")).get("words"))
                .isEqualTo(Reply.parse("[\"актер\"]"));
    }

    @ParameterizedTest
    @CsvSource({
        "/api/solver, cat:xxx, rows[1].guess must be 4 to 7 letters long",
        "/api/solver, planet:xxxxxx, rows[1].guess must be 5 letters long",
        "/api/solver, книга:xxxxx, rows[1].guess must be made of the letters A to Z",
        "/api/solver, cafe5:xxxxx, rows[1].guess must be made of the letters A to Z",
        "/api/solver, cr ne:xxxxx, rows[1].guess must be made of the letters A to Z",
        "/api/solver, moist:xxxx, rows[1].result must be 5 colours",
        "/api/solver/review, moist:xxbxx, rows[1].result must be 5 colours",
        "/ru/api/solver, книга:xxxxx, rows[0].guess must be made of the letters А to Я"
    })
    void namesTheRowAtFault(String path, String secondRow, String reason) {
        assertThat(shipped.send("POST", path, board("crane:xxxxx", secondRow)).refused(400, "invalid_field"))
                .startsWith(reason);
    }

    @Test
    void wantsOneToSixRows() {
        String[] seven = Collections.nCopies(7, "crane:xxxxx").toArray(String[]::new);

        assertThat(shipped.send("POST", "/api/solver", board()).refused(400, "no_rows"))
                .isEqualTo("At least one complete guess row required");
        shipped.send("POST", "/api/solver", "{}").refused(400, "no_rows");
        shipped.send("POST", "/api/solver", board(seven)).refused(400, "invalid_field");
        shipped.send("POST", "/api/solver", "{\"rows\": [{\"guess\": \"crane\"}]}")
                .refused(400, "missing_field");
    }

    @Test
    void reviewsEachTurn() {
        JsonNode turns = tiny.api()
                .post("/api/solver/review", board("fight:xgggg", "flams:xxxxx", "night:ggggg"))
                .get("turns");

        assertThat(turns.findValuesAsText("candidatesAfter")).containsExactly("4", "1", "1");
        assertThat(turns.get(0)).isEqualTo(Reply.parse("""
                {"guess": "fight", "result": "xgggg", "candidatesBefore": 5, "candidatesAfter": 4,
                 "bestGuess": {"word": "flams", "totalGuesses": 10, "expectedGuesses": 2.0,
                               "proven": true, "guaranteed": true, "winChance": 1.0},
                 "expectedGuesses": 2.6, "winChance": 1.0, "skill": 39, "luck": 40}
                """));
    }

    @Test
    void holdsAFirstTurnAgainstTheStoredOpener() {
        JsonNode review = tiny.api().post("/ru/api/solver/review", board("шишка:xxxxx"));

        assertThat(review.at("/turns/0/bestGuess")).isEqualTo(shipped.get("/ru/api/solver/opener"));
    }

    @Test
    void refusesToReviewAnImpossibleGame() {
        assertThat(shipped.send("POST", "/api/solver/review", board("crane:gxxxx", "build:gxxxx"))
                        .refused(400, "conflicting_rows"))
                .contains("rows[0] and rows[1]");
        shipped.send("POST", "/api/solver/review", board("zzzzz:ggggg")).refused(422, "no_word_fits");
    }

    @Test
    void givesAnOpenerForTheBankInUse() {
        assertThat(shipped.get("/api/solver/opener?length=7&hardMode=true")
                        .get("word")
                        .asText())
                .hasSize(7);
        assertThat(tiny.api().get("/api/solver/opener").get("word").asText()).isEqualTo("flams");
        shipped.send("GET", "/api/solver/opener?length=8").refused(400, "invalid_field");
        shipped.send("GET", "/api/solver/opener?hardMode=maybe").refused(400, "invalid_field");
    }
}
