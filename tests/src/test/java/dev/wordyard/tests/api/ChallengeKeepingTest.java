package dev.wordyard.tests.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.DatabaseCall;
import dev.wordyard.tests.support.Items;
import dev.wordyard.tests.support.Stack;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A challenge keeps what its owner set, and shows nothing untrue. */
class ChallengeKeepingTest {
    private final Stack stack = Stack.shared();
    private final Api teacher = stack.newPlayer();

    @Test
    void reopeningKeepsAClosingTimeThatIsStillToComeAndAnotherCanBeSet() {
        String soon = stack.clock().instant().plus(Duration.ofDays(1)).toString();
        String path = Challenger.pathOf(teacher.post("/api/challenges", Map.of("closesAt", soon)));

        teacher.post(path + "/close");
        assertThat(teacher.post(path + "/close").get("closed").asBoolean()).isTrue();
        assertThat(teacher.get("/api/challenges").at("/0/closed").asBoolean()).isTrue();
        assertThat(teacher.post(path + "/reopen").get("closesAt").asText()).isEqualTo(soon);

        stack.clock().advance(Duration.ofDays(2));
        assertThat(teacher.post(path + "/reopen").has("closesAt")).isFalse();
        teacher.send("PUT", path + "/closing-time", Map.of("closesAt", soon)).refused(400, "closes_in_past");
        stack.newPlayer().send("PUT", path + "/closing-time", Map.of()).refused(403, "not_yours");
        teacher.send("PUT", path + "/closing-time", Map.of("closesAt", "2099-01-15T12:00:00Z"))
                .ok();
        assertThat(teacher.get("/api/challenges").at("/0/closesAt").asText()).isEqualTo("2099-01-15T12:00:00Z");
    }

    @Test
    void deletingOnesDataLeavesANamelessAttemptThatBarsAnother() {
        String path = Challenger.set(teacher, "wordle");
        Challenger eve = Challenger.join(stack.newPlayer(), path, "Eve");
        String answer = eve.giveUp().get("answer").asText();

        eve.api().send("DELETE", "/api/players/me").ok();
        stack.clock().advance(Duration.ofDays(40));

        eve.api().send("POST", path + "/join", Map.of("name", "Eve")).refused(400, "attempt_used");
        stack.api().send("GET", eve.path()).refused(404, "game_not_found");
        assertThat(Items.game(eve.id()).toString()).doesNotContain("Eve", answer, "owner");
        assertThat(teacher.get(path).get("leaderboard")).isEmpty();
        assertThat(teacher.get(path + "/results").at("/players/0/erased").asBoolean())
                .isTrue();
        teacher.send("DELETE", path + "/entries/" + eve.id()).ok();
        assertThat(teacher.get(path + "/results").get("players")).isEmpty();
    }

    @Test
    void aTitleLosesItsBlanksOnlyInAnEndedGame() {
        String list = teacher.saveList(
                "Comet facts",
                Stream.of("comet", "orbit", "planet")
                        .map(term -> Map.of("term", term))
                        .toList());
        Challenger own = new Challenger(teacher, teacher.post("/api/hangman", Map.of("listId", list)));
        assertThat(own.game().get("title").asText()).isEqualTo("____ facts");

        assertThat(own.giveUp().get("title").asText()).isEqualTo("Comet facts");
        assertThat(teacher.get("/api/players/me").at("/history/0/title").asText())
                .isEqualTo("Comet facts");
        JsonNode shared = own.share().ok();
        Challenger guest = Challenger.join(stack.newPlayer(), Challenger.pathOf(shared), "Ada");
        assertThat(shared.toString() + guest.game() + guest.api().get("/api/players/me/export"))
                .doesNotContain("Comet");
        assertThat(guest.giveUp().get("title").asText()).isEqualTo("Comet facts");
    }

    @Test
    void listingChallengesReadsNoPuzzle() {
        Challenger.TYPES.forEach(type -> Challenger.set(teacher, type));

        assertThat(stack.callsOf(
                        () -> assertThat(teacher.get("/api/challenges")).hasSameSizeAs(Challenger.TYPES)))
                .map(DatabaseCall::operation)
                .containsExactly("Query");
    }
}
