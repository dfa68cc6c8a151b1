package dev.wordyard.tests.store;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.Items;
import dev.wordyard.tests.support.Stack;
import org.junit.jupiter.api.Test;

class StoredTotalsTest {
    /** Of the player's 21 games, the fixture holds only the one that ended after the totals were stored. */
    @Test
    void totalsALateEndingATombstoneAndAClosedChallengeOpen() {
        Items.load("totals-1.json");
        Api player = Stack.shared().api().withToken("RCfwCXLD-KrGxxQFN25JSIfsZLJFkMdA");
        String challenge = "/api/challenges/j5g2h5n8";

        JsonNode me = player.get("/api/players/me");
        assertThat(me.get("played").asInt()).isEqualTo(21);
        assertThat(me.at("/wordle/played").asInt()).isEqualTo(18);
        assertThat(me.get("resume")).isEmpty();
        assertThat(player.get("/api/hangman/recent").findValuesAsText("status"))
                .containsExactly("completed", "completed", "completed");
        assertThat(player.get(challenge + "/results").at("/players/0/erased").asBoolean())
                .isTrue();
        assertThat(player.get("/api/challenges").at("/0/closed").asBoolean()).isTrue();
        assertThat(player.post(challenge + "/reopen").get("closesAt").asText()).isEqualTo("2999-01-01T00:00:00Z");
    }
}
