package dev.wordyard.tests.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.Reply;
import dev.wordyard.tests.support.Stack;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** No route gives a ranked puzzle's answers to someone who is still playing it. */
class ChallengeSecrecyTest {
    /** Fields whose values, such as "down" or "hard", could be an answer by chance. */
    private static final Set<String> LABELS = Set.of("direction", "difficulty", "mode", "wordlist", "status", "title");

    private final Stack stack = Stack.shared();
    private final Api teacher = stack.newPlayer();

    @ParameterizedTest
    @MethodSource("dev.wordyard.tests.api.ChallengeApiTest#types")
    void nothingThatAPlayerCanAskHoldsAnAnswer(String type) {
        String challenge = Challenger.set(teacher, type);
        JsonNode ended = Challenger.join(stack.newPlayer(), challenge, "Ada").giveUp();
        List<String> answers =
                teacher.get(challenge + "/results").get("missedWords").findValuesAsText("word");
        assertThat(givesAway(ended, type, answers))
                .as("an ended game shows its answers")
                .isTrue();

        for (Api api : List.of(stack.newPlayer(), teacher)) {
            Challenger player = Challenger.join(api, challenge, "Bob");
            assertThat(everythingAskedBy(player, challenge)).noneMatch(reply -> givesAway(reply, type, answers));
            assertThat(api.get(player.path()).get("status").asText()).isEqualTo("in_progress");
        }
    }

    private static List<JsonNode> everythingAskedBy(Challenger player, String challenge) {
        Api api = player.api();
        List<Reply> replies = new ArrayList<>();
        for (int round = 0; round < 8; round++) {
            replies.add(api.send(
                    "POST", player.path() + "/hint", Map.of("roundIndex", round, "number", 1, "direction", "across")));
        }
        replies.add(player.share());
        replies.add(api.send("POST", "/api/hangman/" + player.id() + "/replay"));
        replies.add(api.send("POST", challenge + "/join", Map.of("name", "Bob")));
        Stream.of(
                        player.path(),
                        challenge,
                        challenge + "/results",
                        "/api/challenges",
                        "/api/players/me",
                        "/api/players/me/export",
                        "/api/hangman/recent")
                .forEach(path -> replies.add(api.send("GET", path)));
        return replies.stream().map(reply -> Reply.parse(reply.text())).toList();
    }

    /** A word search lists its words, and its secret is where they are. */
    private static boolean givesAway(JsonNode reply, String type, List<String> answers) {
        return reply.findValue("seed") != null
                || (type.equals("wordsearch")
                        ? reply.findValue("cells") != null || reply.findValue("hint") != null
                        : textsIn(reply).anyMatch(text -> answers.stream().anyMatch(text::equalsIgnoreCase)));
    }

    private static Stream<String> textsIn(JsonNode node) {
        if (node.isObject()) {
            return node.propertyStream()
                    .filter(field -> !LABELS.contains(field.getKey()))
                    .flatMap(field -> textsIn(field.getValue()));
        }
        return node.isArray() ? node.valueStream().flatMap(ChallengeSecrecyTest::textsIn) : Stream.of(node.asText());
    }

    @Test
    void whoeverSetThePuzzlePlaysItUnrankedAndWaitsForTheMissedWords() {
        String challenge = Challenger.set(teacher, "wordle");
        String answer = Challenger.join(stack.newPlayer(), challenge, "Ada")
                .giveUp()
                .get("answer")
                .asText();
        Challenger own = Challenger.join(teacher, challenge, "Teacher");

        assertThat(own.game().get("ranked").asBoolean()).isFalse();
        assertThat(teacher.get(challenge + "/results").get("answersWithheld").asBoolean())
                .isTrue();
        assertThat(teacher.send("GET", challenge + "/results?format=csv").text())
                .endsWith(",\"(hidden until your own game is over)\"\r\n");

        teacher.post(own.path() + "/guess", Map.of("word", answer));
        assertThat(teacher.get(challenge + "/results").findValuesAsText("name")).containsExactly("Ada");
        assertThat(teacher.send("GET", challenge + "/results?format=csv").text())
                .endsWithIgnoringCase(answer + "\"\r\n");
    }

    @Test
    void onlyAFinishedGameOfOnesOwnCanBeShared() {
        Challenger unfinished = Challenger.start(teacher, "wordle");
        unfinished.share().refused(400, "game_not_over");
        unfinished.giveUp();
        new Challenger(stack.newPlayer(), unfinished.game()).share().refused(403, "not_yours");

        Challenger ownerless = Challenger.start(stack.api(), "wordle");
        ownerless.giveUp();
        new Challenger(teacher, ownerless.game()).share().refused(400, "game_not_owned");
    }

    @Test
    void aPuzzleThatCanBeLookedUpIsNeverAChallenge() {
        Map<String, Object> seeded = Map.of("type", "wordle", "seed", 7);
        teacher.send("POST", "/api/challenges", seeded).refused(400, "unranked_game");
        Challenger fromSeed = new Challenger(teacher, teacher.post("/api/game/new", seeded));
        fromSeed.giveUp();
        fromSeed.share().refused(400, "unranked_game");

        String challenge = Challenger.set(teacher, "hangman");
        Challenger first = Challenger.join(stack.newPlayer(), challenge, "Ada");
        first.giveUp();
        Challenger replay = new Challenger(first.api(), first.api().post(first.path() + "/replay"));
        replay.giveUp();
        replay.share().refused(400, "unranked_game");
        assertThat(teacher.get(challenge + "/results").get("players")).hasSize(1);
    }
}
