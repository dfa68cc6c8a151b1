package dev.wordyard.tests.stack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordyard.local.RouteKey;
import dev.wordyard.local.Throttle;
import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.Project;
import dev.wordyard.tests.support.Reply;
import dev.wordyard.tests.support.Stack;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The template's route throttles and CloudFront's cache, as the local gateway reads them. */
class ThrottleTest {
    private static final Map<String, Object> WORDS = Map.of("words", List.of("cat"));

    @Test
    void aRouteTakesItsBurstAndThenItsRateAndLeavesItsNeighboursAlone() {
        Throttle limit =
                Throttle.allOf(Project.TEMPLATE, "class").get(new RouteKey("ANY", "/api/puzzles/preview/{kind}"));
        try (Stack stack = Stack.with(Map.of("CORS_ORIGINS", "*")).throttledAs("class")) {
            Api api = stack.api().withHeader("Origin", "https://school.example");
            for (int allowed : List.of(limit.burst(), limit.rate())) {
                for (int sent = 0; sent < allowed; sent++) {
                    api.post("/api/puzzles/preview/word-search", WORDS);
                }
                Reply refusal = api.send("POST", "/api/puzzles/preview/crossword", WORDS);

                assertThat(refusal.status()).isEqualTo(429);
                assertThat(refusal.text()).isEqualTo("{\"message\":\"Too Many Requests\"}");
                assertThat(refusal.header("Retry-After")).isNullOrEmpty();
                assertThat(refusal.header("Access-Control-Allow-Origin")).isNullOrEmpty();
                api.post("/api/puzzles/word-search", WORDS);
                stack.clock().advance(Duration.ofSeconds(1));
            }
        }
    }

    @Test
    void aRouteWithAMethodHasItsOwnThrottle() {
        int burst = Throttle.allOf(Project.TEMPLATE, "class")
                .get(new RouteKey("ANY", "/api/lists"))
                .burst();
        try (Stack stack = Stack.with(Map.of()).throttledAs("class")) {
            Api teacher = stack.newPlayer();
            for (int sent = 0; sent < burst; sent++) {
                assertThat(teacher.send("POST", "/api/lists").status()).isEqualTo(400);
            }

            assertThat(teacher.send("POST", "/api/lists").status()).isEqualTo(429);
            assertThat(teacher.get("/api/lists")).isEmpty();
        }
    }

    @Test
    void guessingAnyOfAMillionPupilsCodesTakesACenturyAtEveryScale() {
        String code = Stack.shared()
                .newPlayer()
                .post("/api/classes", Map.of("name", "4B", "pupils", List.of(Map.of("name", "Ada"))))
                .at("/pupils/0/code")
                .asText();
        // The letters and digits, less five that look alike.
        double guesses = Math.pow(31, code.replace("-", "").length()) / 1e6;

        for (String scale : Throttle.scalesOf(Project.TEMPLATE)) {
            Throttle limit = Throttle.allOf(Project.TEMPLATE, scale).get(new RouteKey("POST", "/api/classes/sign-in"));
            assertThat(guesses / limit.rate())
                    .isGreaterThan((double) Duration.ofDays(36_525).toSeconds());
        }
    }

    @Test
    void whatCloudFrontMayKeepIsPublicOnlyWithoutATokenAndOnlyWhenItSucceeds() {
        Api anyone = Stack.shared().api();
        Api player = anyone.newPlayer();
        List<String> paths =
                Project.TEMPLATE.properties("Distribution").at("DistributionConfig", "CacheBehaviors").items().stream()
                        .filter(each -> each.at("CachePolicyId", "Ref").text().equals("PublicReplies"))
                        .map(each -> each.at("PathPattern").text().replace("??", "ru"))
                        .toList();

        assertThat(paths).isNotEmpty().allSatisfy(path -> {
            assertThat(anyone.send("GET", path).header("Cache-Control")).startsWith("public, max-age=0, s-maxage=");
            assertThat(player.send("GET", path).header("Cache-Control")).isEqualTo("no-store");
            assertThat(anyone.send("GET", path + "?language=none&length=1").header("Cache-Control"))
                    .isEqualTo("no-store");
        });
    }
}
