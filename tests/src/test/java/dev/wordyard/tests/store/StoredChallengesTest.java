package dev.wordyard.tests.store;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.Items;
import dev.wordyard.tests.support.Stack;
import java.util.Map;
import org.junit.jupiter.api.Test;

class StoredChallengesTest {
    @Test
    void formatOneOpensWithItsOwnerTermsEntriesAndPuzzle() {
        Items.load("challenges-1.json");
        Api owner = Stack.shared().api().withToken("kl4Yk5n3DvaC3WFn4c_iQSNl9DAK6ljj");
        Api pupil = Stack.shared().newPlayer();

        assertThat(owner.get("/api/challenges").findValuesAsText("id")).containsExactly("743hnkug", "rgxxyydy");
        assertThat(owner.get("/api/challenges/743hnkug/results").findValuesAsText("name"))
                .containsExactly("Ада");
        assertThat(owner.get("/api/challenges/rgxxyydy").get("gameId").asText())
                .isEqualTo("a46c4497-7d7d-47aa-b2e8-05997df5b55a");
        assertThat(pupil.get("/api/challenges/0fsv4eja").get("date").asText()).isEqualTo("2026-01-26");
        pupil.send("GET", "/api/challenges/mzhkmgjm").refused(404, "challenge_not_found");

        JsonNode set = pupil.get("/api/challenges/743HNKUG");
        assertThat(set.get("title").asText()).isEqualTo("Пятница");
        assertThat(set.get("closesAt").asText()).isEqualTo("2999-01-01T00:00:00Z");
        assertThat(set.get("leaderboard")).isEmpty();
        String game = pupil.post("/api/challenges/743hnkug/join", Map.of("name", "Bob"))
                .get("id")
                .asText();
        assertThat(pupil.post("/api/game/" + game + "/guess", Map.of("word", "barge"))
                        .get("won")
                        .asBoolean())
                .isTrue();
    }

    @Test
    void aWordSearchsSpareCluesOpenForPractice() {
        Items.load("spare-clues-1.json");
        Api owner = Stack.shared().api().withToken("LpHwcuvuPK29Nfq7GhhKcC2jXK6LzGbX");

        JsonNode game = owner.post("/api/challenges/rzsyb4uc/practice", Map.of("type", "recall"));

        assertThat(game.get("card_count").asInt()).isEqualTo(2);
        assertThat(game.at("/open/prompt").asText()).isIn("A sea mammal", "It builds reefs");
    }
}
