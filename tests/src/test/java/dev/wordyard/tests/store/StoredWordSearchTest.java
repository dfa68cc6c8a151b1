package dev.wordyard.tests.store;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.Items;
import dev.wordyard.tests.support.Stack;
import dev.wordyard.tests.support.WordSearchPlayer;
import org.junit.jupiter.api.Test;

class StoredWordSearchTest {
    @Test
    void formatOneOpensForItsTokenRemembersItsKeysAndPlaysOn() {
        Items.load("wordsearch-1.json");
        Api owner = Stack.shared().api().withToken("dVwZXKNlje1F5hpYJAbPKRSMj4mdtbb0");
        JsonNode game = owner.get("/api/game/d58eabba-fff0-4a22-8ff2-ad376e2c0753");
        WordSearchPlayer player = new WordSearchPlayer(owner, game);

        assertThat(player.words())
                .containsExactly("ЛОШАДЬ", "КРОКОДИЛ", "РЫСЬ", "ЗЕБРА", "СОБАКА", "БОБР", "ХОМЯК", "ОЛЕНЬ");
        assertThat(game.get("category").asText()).isEqualTo("животные");
        assertThat(game.at("/words/1").has("hint")).isTrue();
        assertThat(player.withKey("first").type("ЛОШАДЬ").ok().get("correct").asBoolean())
                .isTrue();

        player.words().forEach(word -> player.find(word).ok());
        assertThat(player.state().get("score").asInt()).isEqualTo(8);
    }
}
