package dev.wordyard.tests.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.Items;
import dev.wordyard.tests.support.Reply;
import dev.wordyard.tests.support.Stack;
import dev.wordyard.tests.support.WordSearchPlayer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What every route has in common: errors, limits, tokens, CORS and the log. */
class HttpTest {
    private final Stack stack = Stack.shared();
    private final Api api = stack.api();

    @ParameterizedTest
    @ValueSource(strings = {"{", "[]", "null", "7", "{} {}", "{\"a\": NaN}", "{'a': 1}"})
    void refusesABodyThatIsNotOneJsonObject(String body) {
        api.send("POST", "/api/game/new", body).refused(400, "invalid_json");
    }

    @Test
    void refusesBytesThatAreNotTextButForgivesAByteOrderMark() {
        api.send("POST", "/api/game/new", new byte[] {(byte) 0xFF, (byte) 0xFE, '{'})
                .refused(400, "invalid_json");

        assertThat(api.post("/api/game/new", "\uFEFF{\"category_id\": 2}")
                        .get("category")
                        .asText())
                .isEqualTo("colors");
    }

    @Test
    void allowsThirtyTwoLevelsOfNesting() {
        api.post("/api/game/new", "{\"a\":".repeat(32) + "1" + "}".repeat(32));
        api.send("POST", "/api/game/new", "{\"a\":".repeat(33) + "1" + "}".repeat(33))
                .refused(400, "invalid_json");
    }

    @Test
    void countsABodysBytesAndNotItsCharacters() {
        api.post("/api/game/new", "{\"a\":\"" + "x".repeat(65536 - 8) + "\"}");
        api.send("POST", "/api/game/new", "{\"a\":\"" + "я".repeat(32768) + "\"}")
                .refused(413, "body_too_large");
        api.send("POST", "/api/game/new", new byte[7 << 20]).refused(413, "body_too_large");
    }

    @Test
    void answersAnUnknownPathOrMethodInItsOwnWords() {
        List.of("/api/nothing", "/ru/api/nothing", "/api/game/a/b/c", "/api/")
                .forEach(path -> api.send("GET", path).refused(404, "route_not_found"));

        Reply wrongMethod = api.send("GET", "/api/game/new");
        wrongMethod.refused(405, "method_not_allowed");
        assertThat(wrongMethod.header("Allow")).isEqualTo("POST");
    }

    @Test
    void aGameMadeWithATokenIsItsOwnersAlone() {
        String path = WordSearchPlayer.start(api.newPlayer()).path();

        api.send("GET", path).refused(401, "token_required");
        api.newPlayer().send("GET", path).refused(403, "not_yours");
        api.newPlayer().send("POST", path + "/guess", Map.of("word", "cat")).refused(403, "not_yours");
        api.newPlayer().send("POST", path + "/resign").refused(403, "not_yours");
    }

    @Test
    void refusesAMistypedTokenEvenWhereNoneIsNeeded() {
        String sound = api.newPlayer().headers().get("Authorization");

        List.of(sound.substring(0, sound.length() - 1), "Bearer nonsense", "Basic YTpi")
                .forEach(header -> api.withHeader("Authorization", header)
                        .send("POST", "/api/game/new")
                        .refused(401, "invalid_token"));
    }

    @Test
    void neverSendsATokenToTheDatabase() {
        Api owner = api.newPlayer();
        String token = owner.headers().get("Authorization").substring("Bearer ".length());

        assertThat(stack.callsOf(() -> WordSearchPlayer.start(owner)).toString())
                .contains("owner")
                .doesNotContain(token);
    }

    @Test
    void onlyAnOwnerlessGameExpiresAndEachMovePutsThatOff() {
        try (Stack later = Stack.with(Map.of())) {
            WordSearchPlayer open = WordSearchPlayer.start(later.api());
            WordSearchPlayer owned = WordSearchPlayer.start(later.newPlayer());

            later.clock().advance(Duration.ofDays(29));
            open.type(open.words().get(0)).ok();
            later.clock().advance(Duration.ofDays(29));
            open.state();
            later.clock().advance(Duration.ofDays(1));

            later.api().send("GET", open.path()).refused(404, "game_not_found");
            assertThat(owned.state()).isEqualTo(owned.game());
        }
    }

    @Test
    void letsOnlyTheOperatorsOriginsCallFromAPage() {
        String allow = "Access-Control-Allow-Origin";
        try (Stack open = Stack.with(Map.of("CORS_ORIGINS", "https://a.example, https://b.example"))) {
            Api fromB = open.api().withHeader("Origin", "https://b.example");

            Reply preflight = fromB.send("OPTIONS", "/api/game/new");
            assertThat(preflight.status()).isEqualTo(204);
            assertThat(preflight.header("Access-Control-Allow-Headers")).contains("Authorization", "Idempotency-Key");
            assertThat(fromB.send("GET", "/api/nothing").header(allow)).isEqualTo("https://b.example");
            assertThat(open.api()
                            .withHeader("Origin", "https://c.example")
                            .send("GET", "/api/categories")
                            .header(allow))
                    .isEmpty();
        }
        assertThat(api.withHeader("Origin", "https://b.example")
                        .send("GET", "/api/categories")
                        .header(allow))
                .isEmpty();
    }

    @Test
    void logsOneLineForARequestAndNothingThatTheClientSent() {
        WordSearchPlayer player = WordSearchPlayer.start(api.newPlayer());
        int before = stack.log().size();

        player.type(player.words().get(0)).ok();

        assertThat(stack.log()).hasSize(before + 1);
        JsonNode line = Reply.parse(stack.log().get(before));
        assertThat(line.fieldNames()).toIterable().containsExactly("requestId", "route", "status", "ms");
        assertThat(line.get("route").asText()).isEqualTo("POST /api/game/{id}/guess");
        assertThat(line.get("status").asInt()).isEqualTo(200);
    }

    @ParameterizedTest
    @CsvSource({"unreadable-game.json,dead,MalformedJsonException", "misplaced-word.json,deaf,NumberFormatException"})
    void logsAFaultsTypeButNotItsMessage(String fixture, String idEnding, String fault) {
        Items.load(fixture);

        api.send("GET", "/api/game/00000000-0000-4000-8000-00000000" + idEnding).refused(500, "internal_error");

        assertThat(stack.log()).last().asString().contains(fault).doesNotContain("SECRET");
    }
}
