package dev.wordyard.tests.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.Reply;
import dev.wordyard.tests.support.Stack;
import dev.wordyard.tests.support.WordSearchPlayer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class RateLimitTest {
    private final String secret = UUID.randomUUID().toString();
    private final Stack stack = Stack.with(Map.of("RATE_LIMIT", "2", "ORIGIN_SECRET", secret));
    private final Api api = stack.api();

    @AfterEach
    void close() {
        stack.close();
    }

    @Test
    void refusesCreationUntilTheWindowEndsButNeverAMove() {
        WordSearchPlayer player = WordSearchPlayer.start(api.newPlayer());
        stack.clock().advance(Duration.ofSeconds(100));

        Reply refusal = api.send("POST", "/api/game/new");
        refusal.refused(429, "rate_limited");
        assertThat(refusal.header("Retry-After")).isEqualTo("500");
        player.words().forEach(word -> player.type(word).ok());

        stack.clock().advance(Duration.ofSeconds(500));
        api.post("/api/game/new");
    }

    @Test
    void previewsHaveALargerAllowanceOfTheirOwnAndLeavePrintingAlone() {
        Map<String, Object> words = Map.of("words", List.of("cat"));
        for (int preview = 0; preview < 10; preview++) {
            api.post("/api/puzzles/preview/word-search", words);
        }

        api.send("POST", "/api/puzzles/preview/word-search", words).refused(429, "rate_limited");
        api.post("/api/puzzles/word-search", words);
    }

    @Test
    void forgedForwardingHeadersDoNotEvadeIt() {
        useUp(api);

        api.withHeader("X-Forwarded-For", "192.0.2.1")
                .withHeader("CloudFront-Viewer-Address", "192.0.2.1:443")
                .withHeader("X-Viewer-Address", "192.0.2.1")
                .withHeader("X-Origin-Secret", "a guess")
                .send("POST", "/api/players")
                .refused(429, "rate_limited");
    }

    @Test
    void behindCloudFrontEachViewerOrIpv6NetworkHasItsOwnAllowance() {
        useUp(viewer("192.0.2.1"));
        useUp(viewer("192.0.2.2"));
        useUp(viewer("2001:db8:0:1::1"));
        useUp(viewer("2001:db8:0:2::1"));

        viewer("192.0.2.1").send("POST", "/api/players").refused(429, "rate_limited");
        viewer("2001:db8:0:1:ffff::9").send("POST", "/api/players").refused(429, "rate_limited");
    }

    private Api viewer(String address) {
        return api.withHeader("X-Origin-Secret", secret).withHeader("X-Viewer-Address", address);
    }

    private static void useUp(Api client) {
        client.post("/api/players");
        client.post("/api/players");
    }
}
