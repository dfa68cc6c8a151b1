package dev.wordyard.tests.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.DatabaseCall;
import dev.wordyard.tests.support.Items;
import dev.wordyard.tests.support.Stack;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClassApiTest {
    private final Stack stack = Stack.shared();
    private final Classroom room = Classroom.of(stack, "Ada", "=Ben", "Cleo");
    private final Api teacher = room.teacher();

    @Test
    void theGradebookShowsWorkAsItStandsAndLateWorkAsLate() {
        String first = room.assign(Map.of(
                "title",
                "Week 1",
                "dueAt",
                stack.clock().instant().plusSeconds(60).toString()));
        stack.clock().advance(Duration.ofSeconds(1));
        String second = room.assign(Map.of("title", "Week 2"));
        Challenger.join(room.signIn(0), first, "").findAll();
        Challenger ben = Challenger.join(room.signIn(1), first, "").find(3);
        Challenger.join(room.signIn(0), second, "").find(1).giveUp();
        stack.clock().advance(Duration.ofHours(1));

        assertThat(room.marks())
                .containsExactly(
                        "finished 100, gave_up 25", "playing 75 late, not_started", "not_started, not_started");
        assertThat(teacher.send("GET", room.path() + "/gradebook?format=csv&timeZone=Asia/Tokyo")
                        .text()
                        .lines()
                        .toList())
                .satisfies(lines -> {
                    assertThat(lines.get(0)).contains("\"Name\",\"School ID\",\"Week 1 (%)\"");
                    assertThat(lines.get(1))
                            .contains("\"s0\",100,\"Finished\",\""
                                    + stack.clock()
                                            .instant()
                                            .plus(Duration.ofHours(8))
                                            .toString()
                                            .substring(0, 16)
                                            .replace('T', ' '));
                    assertThat(lines.get(2)).startsWith("\"'=Ben\",\"s1\",75,\"In progress, late\"");
                });

        teacher.post(first + "/end-games");
        assertThat(teacher.get(room.path() + "/missed-words?pupilId=" + room.pupilId(1))
                        .get("entries"))
                .hasSize(1);
        assertThat(teacher.get(first + "/results").findValuesAsText("name")).containsExactly("Ada", "=Ben");
        teacher.send("DELETE", first + "/entries/" + ben.id()).ok();
        assertThat(Challenger.join(ben.api(), first, "").game().get("status").asText())
                .isEqualTo("in_progress");
    }

    @Test
    void aPupilSeesOnlyTheirOwnMarksCannotEraseThemAndPractisesAfterwards() {
        String week = room.assign(Map.of());
        Challenger.join(room.signIn(0), week, "").findAll();
        Challenger ben = Challenger.join(room.signIn(1), week, "");
        ben.api().send("POST", week + "/practice").refused(400, "game_not_over");
        ben.giveUp();

        ben.api().send("DELETE", "/api/players/me").ok();

        assertThat(ben.api()
                        .get("/api/classes/homework")
                        .at("/0/assignments/0/result/status")
                        .asText())
                .isEqualTo("gave_up");
        assertThat("" + ben.api().get(week) + ben.api().get("/api/classes/homework")
                        + ben.api().get("/api/players/me/export"))
                .doesNotContain("Ada");
        JsonNode again = ben.api().post(week + "/practice", Map.of("type", "hangman"));
        assertThat(again.get("ranked").asBoolean()).isFalse();
        assertThat(new Challenger(ben.api(), again).giveUp().findValuesAsText("term"))
                .map(term -> term.toUpperCase(Locale.ROOT))
                .isSubsetOf(ben.game().findValuesAsText("text"));
        assertThat(room.marks().get(1)).isEqualTo("gave_up 0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"wordsearch", "wordle"})
    void aGameWithoutCluesKeepsItsListsForPracticeAndMissedWords(String type) {
        Map<String, String> clues = Map.of("Tides", "They turn", "coral", "It builds reefs", "WHALE", "A sea mammal");
        List<Map<String, String>> entries = clues.entrySet().stream()
                .map(clue -> Map.of("term", clue.getKey(), "definition", clue.getValue()))
                .toList();
        String list = teacher.saveList("Sea", entries);
        String week =
                Challenger.pathOf(teacher.post(room.path() + "/assignments", Map.of("type", type, "list_id", list)));
        teacher.send("DELETE", "/api/lists/" + list).ok();
        Challenger ben = Challenger.join(room.signIn(1), week, "");
        assertThat("" + ben.game() + ben.api().get(week)).doesNotContain(clues.values());
        teacher.post(week + "/end-games");
        teacher.post(week + "/close");

        assertThat(teacher.get(room.path() + "/missed-words").findValuesAsText("definition"))
                .isNotEmpty()
                .isSubsetOf(clues.values());
        assertThat(ben.api().post(week + "/practice", Map.of("type", "recall")).findValuesAsText("prompt"))
                .isNotEmpty()
                .isSubsetOf(clues.values());
    }

    @Test
    void missedWordsKeepTheirListsSpelling() {
        Map<String, ?> strict = Map.of(
                "name", "Casa", "language", "es", "strictAccents", true, "entries", List.of(Map.of("term", "el sofá")));
        String list = teacher.post("/api/lists", strict).get("id").asText();
        String week = Challenger.pathOf(teacher.post(room.path() + "/assignments", Map.of("list_id", list)));
        Challenger.join(room.signIn(0), week, "").giveUp();

        JsonNode missed = teacher.get(room.path() + "/missed-words");

        assertThat(missed.get("language").asText()).isEqualTo("es");
        assertThat(missed.get("strictAccents").asBoolean()).isTrue();
        assertThat(missed.at("/entries/0/answer").asText()).isEqualTo("sofá");
    }

    @Test
    void aNewCodeTakesThePupilsWorkFromTheOldOne() {
        String week = room.assign(Map.of());
        Challenger lost = Challenger.join(room.signIn(0), week, "").find(2);

        String code = teacher.post(room.path() + "/pupils/" + room.pupilId(0) + "/new-code")
                .get("code")
                .asText();

        stack.api()
                .send("POST", "/api/classes/sign-in", Map.of("code", room.code(0)))
                .refused(404, "code_not_found");
        lost.api().send("POST", lost.path() + "/resign").refused(403, "not_yours");
        Challenger found =
                Challenger.join(room.signIn(code.toLowerCase(Locale.ROOT).replace('-', ' ')), week, "");
        assertThat(found.game().get("score").asInt()).isEqualTo(2);
    }

    @Test
    void aRepeatedRequestAddsPupilsOnceAndARosterHasALimit() {
        Map<String, Object> more = Map.of("pupils", List.of(Map.of("name", "Ada")));
        teacher.withKey("once").post(room.path() + "/pupils", more);

        assertThat(teacher.withKey("once")
                        .post(room.path() + "/pupils", more)
                        .get("pupils")
                        .findValuesAsText("name"))
                .containsExactly("Ada", "=Ben", "Cleo", "Ada");
        teacher.send("POST", room.path() + "/pupils", Map.of("pupils", Collections.nCopies(197, Map.of("name", "X"))))
                .refused(400, "too_many_members");
    }

    @Test
    void deletingATeachersDataLeavesNothingOfTheirPupils() {
        List<DatabaseCall> calls = stack.callsOf(() -> {
            Classroom doomed = Classroom.of(stack, "Zed");
            Api pupil = doomed.signIn(0);
            Challenger.join(pupil, doomed.assign(Map.of()), "").find(1);
            Challenger.start(pupil, "wordle");
            pupil.saveList("Mine", List.of(Map.of("term", "cat")));
            doomed.teacher().post(doomed.path() + "/pupils/" + doomed.pupilId(0) + "/new-code");
            assertThat(doomed.teacher()
                            .get("/api/players/me/export")
                            .at("/classes/0/gradebook/pupils/0/results/0/percent")
                            .asInt())
                    .isEqualTo(25);

            assertThat(doomed.teacher()
                            .send("DELETE", "/api/players/me")
                            .ok()
                            .get("done")
                            .asBoolean())
                    .isTrue();
        });

        assertThat(Items.leftBy(calls))
                .singleElement()
                .satisfies(item ->
                        assertThat(item.fieldNames()).toIterable().containsExactlyInAnyOrder("pk", "sk", "format"));
    }

    @Test
    void aLiveLessonKeepsItsPuzzleUntilTheCommonStart() {
        String lesson = room.assign(Map.of("live", true));
        Api ada = room.signIn(0);

        assertThat(ada.post(lesson + "/lobby").has("startsInMs")).isFalse();
        assertThat(teacher.get(lesson + "/results").at("/waiting/0").asText()).isEqualTo("Ada");
        teacher.post(lesson + "/start");
        ada.send("POST", lesson + "/join").refused(400, "lesson_not_started");
        stack.clock()
                .advance(Duration.ofMillis(
                        ada.get(lesson + "/lobby").get("startsInMs").asLong()));
        Challenger.join(ada, lesson, "").find(1);

        JsonNode results = teacher.get(lesson + "/results");
        assertThat(results.has("waiting")).isFalse();
        assertThat(results.at("/players/0/percent").asInt()).isEqualTo(25);
    }

    @Test
    void aScormPackageKeepsATitleAsText() throws IOException {
        String path = Challenger.pathOf(teacher.post("/api/challenges", Map.of("title", "<b>$1 & {{id}}")));
        teacher.send("GET", path + "/scorm?site=javascript:1").refused(400, "invalid_field");

        try (ZipInputStream zip = new ZipInputStream(
                new ByteArrayInputStream(teacher.send("GET", path + "/scorm?site=https://words.example.org")
                        .bytes()))) {
            assertThat(zip.getNextEntry().getName()).isEqualTo("imsmanifest.xml");
            assertThat(new String(zip.readAllBytes(), StandardCharsets.UTF_8))
                    .contains("<title>&lt;b&gt;$1 &amp; {{id}}</title>");
        }
    }
}
