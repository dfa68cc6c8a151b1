package dev.wordyard.tests.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.DatabaseCall;
import dev.wordyard.tests.support.DatabaseProxy.Fault;
import dev.wordyard.tests.support.Stack;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ChallengeMakingTest {
    private final Stack stack = Stack.shared();
    private final Api teacher = stack.newPlayer();

    @Test
    void aRepeatedRequestMakesOneChallengeAndNeverRevivesADeletedOne() {
        Api keyed = teacher.withKey("once");
        stack.proxy().spoilNext(call -> call.body().path("Item").has("puzzle"), Fault.LOSE_REPLY);
        String challenge = Challenger.set(keyed, "wordle");
        stack.proxy().heal();

        assertThat(Challenger.set(keyed, "wordle")).isEqualTo(challenge);
        keyed.send("POST", "/api/challenges", Map.of("type", "wrdler")).refused(400, "idempotency_key_reused");
        assertThat(teacher.get("/api/challenges")).hasSize(1);

        teacher.send("DELETE", challenge).ok();
        assertThat(Challenger.set(keyed, "wordle")).isNotEqualTo(challenge);
        assertThat(teacher.get("/api/challenges")).hasSize(1);
    }

    @Test
    void aChallengeThatIsMadeAndDeletedUnderOneKeyLeavesNothingBehind() {
        Api keyed = teacher.withKey("again");
        for (int round = 0; round < 10; round++) {
            List<DatabaseCall> calls = stack.callsOf(() -> Challenger.set(keyed, "wordle"));
            assertThat(calls).filteredOn(DatabaseCall::isWrite).hasSize(3);
            teacher.send("DELETE", Challenger.set(keyed, "wordle")).ok();
        }

        keyed.send("POST", "/api/challenges", Map.of("type", "wordle")).refused(400, "idempotency_key_reused");
    }

    @Test
    void aChallengeOutlivesTheListThatItWasSetFrom() {
        List<Map<String, String>> entries = Stream.of("кошка", "собака", "лошадь")
                .map(term -> Map.of("term", term))
                .toList();
        String list = teacher.saveList("Звери", entries);
        stack.newPlayer()
                .send("POST", "/api/challenges", Map.of("listId", list))
                .refused(403, "not_yours");
        JsonNode challenge = teacher.post("/api/challenges", Map.of("listId", list));
        teacher.send("DELETE", "/api/lists/" + list).ok();

        assertThat(challenge.get("url").asText()).startsWith("/ru/game?game_id=");
        assertThat(challenge.get("title").asText()).isEqualTo("Звери");
        assertThat(Challenger.join(stack.newPlayer(), Challenger.pathOf(challenge), "Ада")
                        .game()
                        .findValuesAsText("text"))
                .containsExactlyInAnyOrder("КОШКА", "СОБАКА", "ЛОШАДЬ");
    }

    @Test
    void hangmanCanBeSetFromADocument() {
        String text = """
                A nucleus is the organelle that holds a cell's genes. A ribosome is a structure that builds proteins.
                A vacuole is a sac that stores water. A chloroplast is the organelle that captures sunlight.""";
        JsonNode document = teacher.post("/api/documents", Map.of("name", "Cells", "text", text));
        JsonNode challenge =
                teacher.post("/api/challenges", Map.of("type", "hangman", "documentId", document.get("id")));

        assertThat(Challenger.join(stack.newPlayer(), Challenger.pathOf(challenge), "Ada")
                        .giveUp()
                        .findValuesAsText("term"))
                .contains("RIBOSOME");
    }

    @Test
    void badInputIsRefusedByName() {
        Map<String, Object> fields = Map.of(
                "title",
                "x".repeat(81),
                "closesAt",
                "2030-05-06",
                "hideLeaderboard",
                "yes",
                "gameId",
                7,
                "type",
                "chess");
        fields.forEach((name, value) -> assertThat(teacher.send("POST", "/api/challenges", Map.of(name, value))
                        .refused(400, "invalid_field"))
                .startsWith(name));
        for (String id : List.of("nosuchid", "0zzzzzzz", "x".repeat(3000), "%00")) {
            teacher.send("GET", "/api/challenges/" + id).refused(404, "challenge_not_found");
        }
        assertThat(teacher.get("/api/challenges")).isEmpty();
    }
}
