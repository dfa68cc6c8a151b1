package dev.wordyard.tests.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.Crowd;
import dev.wordyard.tests.support.Databases;
import dev.wordyard.tests.support.Reply;
import dev.wordyard.tests.support.Stack;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class ChallengeApiTest {
    private final Stack stack = Stack.shared();
    private final Api teacher = stack.newPlayer();

    static List<String> types() {
        return Challenger.TYPES;
    }

    @ParameterizedTest
    @MethodSource("types")
    void everyoneGetsTheSamePuzzleOnce(String type) {
        String challenge = Challenger.set(teacher, type);
        Challenger ada = join(challenge, "Ada");
        Challenger bob = join(challenge, "Bob");

        assertThat(puzzleOf(ada.giveUp())).isEqualTo(puzzleOf(bob.giveUp()));
        assertThat(ada.id()).isNotEqualTo(bob.id());
        JsonNode again = Challenger.join(ada.api(), challenge, "Eve").game();
        assertThat(again.get("id").asText()).isEqualTo(ada.id());
        assertThat(again.get("status").asText()).isEqualTo("completed");
        assertThat(leaders(challenge)).containsExactlyInAnyOrder("Ada", "Bob");
        assertThat(teacher.get(challenge + "/results")
                        .at("/missedWords/0/count")
                        .asInt())
                .isEqualTo(2);
    }

    @ParameterizedTest
    @MethodSource("types")
    void aSharedGameIsItsPlayersAttempt(String type) {
        Challenger mine = Challenger.start(teacher, type);
        JsonNode ended = mine.giveUp();
        JsonNode shared = teacher.post("/api/challenges", Map.of("gameId", mine.id(), "name", "Ada"));
        String challenge = Challenger.pathOf(shared);

        assertThat(shared.get("url").asText()).matches("/(game|" + type + ")\\?game_id=[0-9a-z]{8}");
        assertThat(leaders(challenge)).containsExactly("Ada");
        assertThat(teacher.get(challenge + "/results").get("missedWords")).isNotEmpty();
        assertThat(Challenger.join(teacher, challenge, "Ada").id()).isEqualTo(mine.id());
        Challenger friend = join(challenge, "Bob");
        assertThat(friend.game().get("status").asText()).isEqualTo("in_progress");
        assertThat(puzzleOf(friend.giveUp())).isEqualTo(puzzleOf(ended));
        assertThat(List.of(mine.share().ok(), friend.share().ok())).containsOnly(shared);
    }

    @ParameterizedTest
    @EnumSource(Databases.class)
    void aChallengeLivesAndIsDeletedOnBothDatabases(Databases database) {
        try (Stack own = Stack.on(database.endpoint(), Map.of())) {
            Api owner = own.newPlayer();
            String challenge = Challenger.set(owner, "wordsearch");
            Challenger pupil = Challenger.join(own.newPlayer(), challenge, "Ada");
            pupil.giveUp();
            assertThat(owner.post(challenge + "/close").get("closed").asBoolean())
                    .isTrue();
            assertThat(owner.get(challenge).findValuesAsText("name")).containsExactly("Ada");
            assertThat(owner.get("/api/challenges")).map(Challenger::pathOf).containsExactly(challenge);

            owner.send("DELETE", challenge).ok();

            assertThat(owner.get("/api/challenges")).isEmpty();
            owner.send("GET", challenge).refused(404, "challenge_not_found");
            pupil.share().refused(404, "challenge_not_found");
            assertThat(pupil.api().get(pupil.path()).get("resigned").asBoolean())
                    .isTrue();
        }
    }

    @Test
    void theLeaderboardIsTheTopFiveByScoreThenTime() {
        String challenge = Challenger.set(teacher, "wordsearch");
        join(challenge, "Still playing").find(5);
        endAfter(join(challenge, "Slow").find(3), 90);
        endAfter(join(challenge, "None"), 1);
        endAfter(join(challenge, "Quick").find(3), 9);
        endAfter(join(challenge, "One").find(1), 2);
        endAfter(join(challenge, "Two").find(2), 300);
        Challenger best = join(challenge, "All").findAll();

        assertThat(leaders(challenge)).containsExactly("All", "Quick", "Slow", "Two", "One");
        JsonNode seen = best.api().get(challenge);
        assertThat(seen.get("gameId").asText()).isEqualTo(best.id());
        assertThat(seen.at("/leaderboard/0/you").asBoolean()).isTrue();
        assertThat(seen.at("/leaderboard/1")).hasToString("{\"name\":\"Quick\",\"score\":3,\"seconds\":9}");
        assertThat(teacher.get(challenge + "/results").findValuesAsText("status"))
                .containsExactly("finished", "gave_up", "gave_up", "gave_up", "gave_up", "gave_up", "playing");
    }

    @Test
    void theMostMissedWordsComeFirst() {
        String challenge = Challenger.set(teacher, "wordsearch");
        join(challenge, "Ada").find(7).giveUp();
        JsonNode words = join(challenge, "Bob").find(6).giveUp().get("words");

        JsonNode missed = teacher.get(challenge + "/results").get("missedWords");
        assertThat(missed.findValues("word")).containsExactly(words.at("/7/display"), words.at("/6/display"));
        assertThat(missed.findValuesAsText("count")).containsExactly("2", "1");
    }

    @Test
    void aClassOf35JoinsAndFinishesAtOnce() {
        String challenge = Challenger.pathOf(teacher.post("/api/challenges", Map.of("word_count", 3)));
        List<String> names = IntStream.rangeClosed(1, 35)
                .mapToObj(number -> "Pupil " + number)
                .toList();

        Crowd.each(names, name -> join(challenge, name).findAll());

        JsonNode players = teacher.get(challenge + "/results").get("players");
        assertThat(players.findValuesAsText("name")).containsExactlyInAnyOrderElementsOf(names);
        assertThat(players.findValuesAsText("status")).containsOnly("finished");
    }

    @Test
    void onePlayerJoiningManyTimesAtOnceGetsOneGame() {
        String challenge = Challenger.set(teacher, "wordle");
        Api pupil = stack.newPlayer();

        List<String> games = Crowd.each(
                List.of("A", "B", "C", "D", "E"),
                name -> Challenger.join(pupil, challenge, name).id());

        assertThat(games).containsOnly(games.get(0));
        assertThat(teacher.get(challenge + "/results").get("players")).hasSize(1);
    }

    @Test
    void aRemovedEntryStaysOutAndGivesNoSecondAttempt() {
        String challenge = Challenger.set(teacher, "wordsearch");
        Challenger pupil = join(challenge, "Silly").find(2);
        Challenger elsewhere = join(Challenger.set(stack.newPlayer(), "wordsearch"), "Ada");

        pupil.api().send("DELETE", challenge + "/entries/" + pupil.id()).refused(403, "not_yours");
        teacher.send("DELETE", challenge + "/entries/" + elsewhere.id()).refused(404, "entry_not_found");
        teacher.send("DELETE", challenge + "/entries/" + pupil.id()).ok();

        JsonNode again = Challenger.join(pupil.api(), challenge, "Sensible").game();
        assertThat(again.get("score").asInt()).isEqualTo(2);
        pupil.findAll();
        assertThat(teacher.get(challenge + "/results").get("players")).isEmpty();
        assertThat(leaders(challenge)).isEmpty();
    }

    @Test
    void closingStopsNewPlayersOnly() {
        String closesAt = stack.clock()
                .instant()
                .plusSeconds(60)
                .atOffset(ZoneOffset.ofHours(3))
                .toString();
        String challenge = Challenger.pathOf(teacher.post("/api/challenges", Map.of("closesAt", closesAt)));
        Challenger early = join(challenge, "Early");
        stack.clock().advance(Duration.ofSeconds(60));

        stack.newPlayer()
                .send("POST", challenge + "/join", Map.of("name", "Late"))
                .refused(400, "challenge_closed");
        Challenger.join(early.api(), challenge, "Early").giveUp();
        assertThat(leaders(challenge)).containsExactly("Early");
        teacher.send("POST", "/api/challenges", Map.of("closesAt", closesAt)).refused(400, "closes_in_past");

        assertThat(teacher.post(challenge + "/reopen").has("closesAt")).isFalse();
        assertThat(join(challenge, "Late").game().get("ranked").asBoolean()).isTrue();
    }

    @Test
    void onlyTheOwnerSeesAHiddenLeaderboardOrManagesAChallenge() {
        String challenge = Challenger.pathOf(teacher.post("/api/challenges", Map.of("hideLeaderboard", true)));
        Challenger pupil = join(challenge, "Ada");
        pupil.giveUp();

        assertThat(leaders(challenge)).isEmpty();
        assertThat(pupil.api().get(challenge).get("leaderboard")).isEmpty();
        assertThat(teacher.get(challenge).get("leaderboard")).hasSize(1);
        Map.of("/results", "GET", "/close", "POST", "/reopen", "POST", "", "DELETE")
                .forEach((path, method) -> {
                    pupil.api().send(method, challenge + path).refused(403, "not_yours");
                    stack.api().send(method, challenge + path).refused(401, "token_required");
                });
    }

    @Test
    void noNameBecomesAFormulaOrAnotherCell() {
        String challenge = Challenger.set(teacher, "wordle");
        for (String name : List.of("=1+1", "+7", "-2", "@SUM(A1)", "\t=A1", "a;=1", "\"Zoë\", Ада")) {
            join(challenge, name);
        }

        Reply sheet = teacher.send("GET", challenge + "/results?format=csv");

        assertThat(sheet.header("Content-Type")).startsWith("text/csv");
        assertThat(sheet.text()).startsWith("\uFEFF\"name\",\"status\",\"score\"");
        assertThat(sheet.text().lines().skip(1).map(line -> line.replaceAll(",\"playing\",,,.*", "")))
                .containsExactlyInAnyOrder(
                        "\"'=1+1\"",
                        "\"'+7\"",
                        "\"'-2\"",
                        "\"'@SUM(A1)\"",
                        "\"'=A1\"",
                        "\"a;=1\"",
                        "\"\"\"Zoë\"\", Ада\"");
    }

    @Test
    void aRussianSheetHasRussianHeadingsBetweenSemicolons() {
        String challenge = Challenger.set(teacher, "wordle");
        join(challenge, "Ада;=1");

        Reply sheet = teacher.send("GET", challenge + "/results?format=csv&language=ru");

        assertThat(sheet.text()).startsWith("\uFEFF\"Имя\";\"Статус\";").contains("\r\n\"Ада;=1\";\"Играет\";;;");
    }

    @Test
    void namesAreLimitedAndScreened() {
        String challenge = Challenger.set(teacher, "wordle");
        Function<String, Reply> joining =
                name -> stack.newPlayer().send("POST", challenge + "/join", Map.of("name", name));

        for (String unseen : List.of("", " ", "\u200B", "\u3164\u200D", "a".repeat(31))) {
            joining.apply(unseen).refused(400, "invalid_field");
        }
        for (String offensive : List.of("sh1t", "Mr F.u.c.k", "сука", "fu\u202Eck")) {
            joining.apply(offensive).refused(400, "offensive_name");
        }
        List.of("  Cassandra\n", "\u202E<b>Ada</b>", "🦊".repeat(30))
                .forEach(name -> joining.apply(name).ok());
        assertThat(teacher.get(challenge + "/results").findValuesAsText("name"))
                .containsExactlyInAnyOrder("Cassandra", "<b>Ada</b>", "🦊".repeat(30));
    }

    private Challenger join(String challenge, String name) {
        return Challenger.join(stack.newPlayer(), challenge, name);
    }

    private void endAfter(Challenger player, int seconds) {
        stack.clock().advance(Duration.ofSeconds(seconds));
        player.giveUp();
    }

    private List<String> leaders(String challenge) {
        return stack.api().get(challenge).get("leaderboard").findValuesAsText("name");
    }

    /** An ended game shows its whole puzzle. */
    static JsonNode puzzleOf(JsonNode ended) {
        return ended.<ObjectNode>deepCopy().without(List.of("id", "challenge_id", "challengeId"));
    }
}
