package dev.wordyard.tests.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.Crowd;
import dev.wordyard.tests.support.DatabaseCall;
import dev.wordyard.tests.support.DatabaseProxy;
import dev.wordyard.tests.support.Stack;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PracticeApiTest {
    private final Stack stack = Stack.shared();
    private final Api api = stack.newPlayer();
    private final Student student = new Student(api);

    @Test
    void practiceBringsBackWhatWasMissedThenWhatIsDueThenMovesOn() {
        String list = student.saveList(9);
        JsonNode first = student.practise(list, 3);
        List<String> met = Student.termsOf(first);
        student.lose(first, 0);
        student.guess(first, 1, "xy");
        student.win(first, 1);
        student.win(first, 2);

        assertThat(Student.termsOf(student.practise(list, 3)))
                .contains(met.get(0))
                .doesNotContain(met.get(1), met.get(2));
        stack.clock().advance(Duration.ofDays(3));
        assertThat(Student.termsOf(student.practise(list, 3)))
                .contains(met.get(0), met.get(1))
                .doesNotContain(met.get(2));
        JsonNode overview = api.get("/api/study/overview");
        assertThat(overview.get("due").asInt()).isEqualTo(2);
        assertThat(overview.at("/sources/0/counts").toString())
                .startsWith("{\"total\":9,\"learning\":2,\"known\":1,\"due\":2");
        assertThat(overview.get("days")
                        .valueStream()
                        .map(day -> day.get("known").asInt())
                        .skip(25))
                .containsExactly(0, 1, 1, 1, 1);
    }

    @Test
    void gamesThatAreGivenUpUntriedStillMoveOnThroughTheList() {
        String list = student.saveList(9);

        assertThat(IntStream.range(0, 3).boxed().flatMap(game -> Student.termsOf(student.practise(list, 3)).stream()))
                .hasSize(9)
                .doesNotHaveDuplicates();
    }

    @Test
    void aResultOfAnAbandonedGameCountsOnceWhicheverWriteFails() {
        for (DatabaseProxy.Fault fault : List.of(DatabaseProxy.Fault.DENY, DatabaseProxy.Fault.LOSE_REPLY)) {
            String list = student.saveList(6);
            JsonNode game = student.practise(list, 3);
            student.lose(game, 0);
            stack.proxy().spoilNext(call -> call.isWrite() && call.table().equals("LibraryTable"), fault);
            api.send("GET", "/api/study/overview");
            stack.proxy()
                    .spoil(call ->
                            call.isWrite() && call.table().equals("GamesTable") ? fault : DatabaseProxy.Fault.NONE);
            api.send("POST", "/api/hangman", Map.of("listId", list, "practice", true));
            stack.proxy().heal();
            student.lose(game, 1);
            Crowd.each(List.of(1, 2, 3, 4), each -> student.practise(list, 3));

            // A second loss would have lowered it.
            assertThat(student.standing(list).values().stream().filter(term -> term.has("stability")))
                    .hasSize(2)
                    .allSatisfy(
                            term -> assertThat(term.get("stability").asDouble()).isCloseTo(0.212, within(1e-6)));
        }
    }

    @Test
    void startingCostsTheSameCallsOnAnyListAndEveryMoveIsOneReadAndOneWrite() {
        List<Integer> calls = Stream.of(20, 500)
                .map(student::saveList)
                .map(list -> {
                    student.practise(list, 3);
                    return stack.callsOf(() -> student.practise(list, 3)).size();
                })
                .toList();
        assertThat(calls.get(1)).isEqualTo(calls.get(0)).isLessThan(10);

        JsonNode game = api.post(
                "/api/game/new",
                Map.of("type", "recall", "list_id", student.saveList(5), "word_count", 1, "practice", true));
        assertThat(stack.callsOf(() -> api.post(Api.pathOf(game) + "/guess", Map.of("card", 0, "pass", true))))
                .extracting(DatabaseCall::operation)
                .containsExactly("GetItem", "PutItem");
    }

    @Test
    void editingAListKeepsTheRecordOfItsUnchangedTerms() {
        String list = student.saveList(3);
        JsonNode game = student.practise(list, 3);
        IntStream.range(0, 3).forEach(round -> student.win(game, round));
        api.send("PUT", "/api/lists/" + list, Map.of("name", "Words", "entries", Student.entries(1, 5)))
                .ok();

        assertThat(api.get("/api/study/overview").at("/sources/0/counts").toString())
                .startsWith("{\"total\":4,\"learning\":0,\"known\":2");
        assertThat(api.get("/api/study?listId=" + list).findValuesAsText("state"))
                .containsExactly("known", "known", "new", "new");
    }

    @Test
    void anOrdinaryCrosswordFeedsTheRecordAndItsMissedWordsCanBePractised() {
        String list = student.saveList(6);
        JsonNode game = api.post("/api/game/new", Map.of("type", "crossword", "list_id", list, "word_count", 4));
        JsonNode clue = game.at("/clues/0");
        String solved = Student.answerTo(clue.get("clue"));
        for (String word : List.of("zzzz", solved)) {
            api.post(
                    Api.pathOf(game) + "/guess",
                    Map.of("number", clue.get("number"), "direction", clue.get("direction"), "word", word));
        }
        Map<String, Object> again = Map.of("type", "recall", "missed_in", game.get("id"));
        api.send("POST", "/api/game/new", again).refused(400, "game_not_over");
        api.post(Api.pathOf(game) + "/resign");

        assertThat(student.standing(list).get(solved).get("stability").asDouble())
                .isCloseTo(2.3065, within(1e-6));
        JsonNode recall = api.post("/api/game/new", again);
        assertThat(recall.get("card_count").asInt()).isEqualTo(game.get("clues").size() - 1);
        assertThat(recall.get("ranked").asBoolean()).isFalse();
        String missed = Student.answerTo(recall.at("/open/prompt"));
        assertThat(student.standing(list).get(missed).get("missed").asBoolean()).isTrue();
        api.post(Api.pathOf(recall) + "/guess", Map.of("card", 0, "answer", missed));
        assertThat(student.standing(list).get(missed).get("missed").asBoolean()).isFalse();
        stack.newPlayer().send("POST", "/api/game/new", again).refused(403, "not_yours");
    }

    @Test
    void recallKeepsItsOpenAnswersBackAndADictationIsNoChallenge() {
        String list = student.saveList(6);
        JsonNode game = api.post("/api/game/new", Map.of("type", "recall", "list_id", list));
        String answer = Student.answerTo(game.at("/open/prompt"));
        JsonNode nearly = api.post(Api.pathOf(game) + "/guess", Map.of("card", 0, "answer", answer.substring(1)));

        assertThat(nearly.at("/open/near_miss/letters").findValuesAsText("kind"))
                .containsExactly("missing", "right", "right", "right");
        assertThat(game.toString() + nearly).doesNotContainPattern("(?i)wa[a-f]d");
        api.send("POST", Api.pathOf(game) + "/guess", Map.of("card", 1, "answer", answer))
                .refused(400, "no_such_round");
        Map<String, Object> dictation = Map.of("type", "recall", "list_id", list, "mode", "dictation");
        assertThat(api.post("/api/game/new", dictation).get("ranked").asBoolean())
                .isFalse();
        api.send("POST", "/api/challenges", dictation).refused(400, "unranked_game");
    }

    @Test
    void aHintRevealsTheChosenSlotAndRecentGamesAreFoundByLevel() {
        String list = student.saveList(6);
        api.post("/api/hangman", Map.of("listId", list));
        stack.clock().advance(Duration.ofSeconds(1));
        JsonNode game = api.post("/api/hangman", Map.of("listId", list, "difficulty", "hard"));
        student.guess(game, 0, "w");

        for (int position : List.of(-1, 0, 4)) {
            api.send("POST", Api.pathOf(game) + "/hint", Map.of("roundIndex", 0, "position", position))
                    .refused(400, "not_a_hidden_letter");
        }
        assertThat(api.post(Api.pathOf(game) + "/hint", Map.of("roundIndex", 0, "position", 3))
                        .get("guessedLetters")
                        .toString())
                .isEqualTo("[\"W\",\"D\"]");
        assertThat(api.get("/api/hangman/recent").findValuesAsText("difficulty"))
                .containsExactly("hard", "mixed");
        assertThat(api.get("/api/hangman/recent?difficulty=hard").findValues("id"))
                .containsExactly(game.get("id"));
    }

    @Test
    void wordlePlaysAListsWordsInTheListsAlphabet() {
        JsonNode game = api.post("/api/game/new", Map.of("type", "wordle", "list_id", student.saveList(2)));
        api.send("POST", Api.pathOf(game) + "/guess", Map.of("word", "wacd")).refused(400, "not_in_word_list");
        for (String word : List.of("word", "waad", "wabd")) {
            assertThat(api.send("POST", Api.pathOf(game) + "/guess", Map.of("word", word))
                            .text())
                    .doesNotContain("not_in_word_list");
        }
        assertThat(api.get(Api.pathOf(game)).get("won").asBoolean()).isTrue();

        String turkish = api.post(
                        "/api/lists",
                        Map.of(
                                "name",
                                "T",
                                "language",
                                "tr",
                                "entries",
                                List.of(Map.of("term", "ışık"), Map.of("term", "su"))))
                .get("id")
                .asText();
        String path = Api.pathOf(api.post("/api/game/new", Map.of("type", "wordle", "list_id", turkish)));
        assertThat(api.post(path + "/guess", Map.of("word", "İSIK"))
                        .at("/rows/0")
                        .toString())
                .isEqualTo("{\"guess\":\"isık\",\"result\":\"xxgg\"}");
        api.send("POST", "/api/game/new", Map.of("type", "wordle", "list_id", turkish, "word_length", 5))
                .refused(422, "no_wordle_words");
    }
}
