package dev.wordyard.tests.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.Crowd;
import dev.wordyard.tests.support.Databases;
import dev.wordyard.tests.support.Stack;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DailyApiTest {
    private final Stack stack = Stack.shared();

    @ParameterizedTest
    @MethodSource("dev.wordyard.tests.api.ChallengeApiTest#types")
    void everyGameHasADailyPuzzleInEachLanguage(String type) {
        for (String language : List.of("en", "ru")) {
            JsonNode daily = stack.api().get("/api/daily?type=" + type + "&language=" + language);
            Challenger player = Challenger.join(stack.newPlayer(), Challenger.pathOf(daily), "Ada");

            assertThat(daily.get("type").asText()).isEqualTo(type);
            assertThat(daily.get("language").asText()).isEqualTo(language);
            assertThat(player.giveUp().toString().matches(".*\\p{IsCyrillic}.*"))
                    .isEqualTo(language.equals("ru"));
            assertThat(player.share().ok().get("url")).isEqualTo(daily.get("url"));
            player.api().send("GET", Challenger.pathOf(daily) + "/results").refused(403, "not_yours");
        }
    }

    @Test
    void simultaneousFirstRequestsAgreeOnOnePuzzle() {
        stack.clock().advance(Duration.ofDays(1));
        List<Api> players = Stream.generate(stack::newPlayer).limit(8).toList();

        List<JsonNode> grids = Crowd.each(players, player -> gridOf(player, "/api/daily"));

        assertThat(grids).containsOnly(grids.get(0));
    }

    @Test
    void aNewDayBringsANewPuzzleAndLeavesTheOldOpen() {
        JsonNode today = stack.api().get("/api/daily?type=wordle");
        Instant midnight = LocalDate.parse(today.get("date").asText())
                .plusDays(1)
                .atStartOfDay()
                .toInstant(ZoneOffset.UTC);

        stack.clock()
                .advance(Duration.between(stack.clock().instant(), midnight).minusMillis(1));
        assertThat(stack.api().get("/api/daily?type=wordle").get("id")).isEqualTo(today.get("id"));
        stack.clock().advance(Duration.ofMillis(1));

        assertThat(stack.api().get("/api/daily?type=wordle").get("id")).isNotEqualTo(today.get("id"));
        stack.newPlayer()
                .send("POST", Challenger.pathOf(today) + "/join", Map.of("name", "Late"))
                .ok();
        assertThat(stack.api().get(Challenger.pathOf(today)).get("closed").asBoolean())
                .isFalse();
    }

    @Test
    void neitherTheDateNorTheRequestDecidesThePuzzle() {
        List<JsonNode> grids = new ArrayList<>();
        for (Databases database : Databases.values()) {
            try (Stack deployment = Stack.on(database.endpoint(), Map.of())) {
                deployment.clock().advance(Duration.ofDays(-1000));
                grids.add(gridOf(deployment.newPlayer(), "/api/daily?seed=1&category_id=1"));
            }
        }
        assertThat(grids).hasSize(2).doesNotHaveDuplicates();
    }

    @Test
    void anUnknownTypeOrLanguageIsRefused() {
        stack.api().send("GET", "/api/daily?type=chess").refused(400, "invalid_field");
        stack.api().send("GET", "/api/daily?language=fr").refused(400, "invalid_field");
    }

    private static JsonNode gridOf(Api player, String daily) {
        return Challenger.join(player, Challenger.pathOf(player.get(daily)), "Ada")
                .game()
                .get("grid");
    }
}
