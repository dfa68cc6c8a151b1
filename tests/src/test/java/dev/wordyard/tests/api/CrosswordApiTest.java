package dev.wordyard.tests.api;

import static dev.wordyard.tests.support.Api.pathOf;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordyard.engine.words.BuiltInCategories;
import dev.wordyard.engine.words.Word;
import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.Items;
import dev.wordyard.tests.support.Stack;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CrosswordApiTest {
    private static final Map<String, Object> SEEDED = Map.of("type", "crossword", "category_id", 1, "seed", 7);

    private final Api api = Stack.shared().newPlayer();

    @Test
    void everyCategoryMakesTenCluedWords() {
        BuiltInCategories.all().forEach(category -> {
            JsonNode game = api.post("/api/game/new", Map.of("type", "crossword", "category_id", category.id()));

            assertThat(game.get("grid")).hasSize(12);
            assertThat(game.get("clues")).as(category.name()).hasSize(10);
            assertThat(game.findValuesAsText("anagram")).containsOnly("false");
        });
    }

    @Test
    void showsNoAnswerUntilTheGameIsOver() {
        JsonNode game = start(SEEDED);

        assertThat(game.get("grid").toString()).matches("(null|\"\"|[\\[\\],])+");
        assertThat(game.toString()).doesNotContain("\"answer\"", "\"solution\"", "\"seed\"");

        JsonNode ended = api.post(pathOf(game) + "/resign");
        assertThat(ended.findValuesAsText("answer")).hasSize(10);
        assertThat(letterAt(ended.get("solution"), ended.at("/clues/0")))
                .isEqualToIgnoringCase(ended.at("/clues/0/answer").asText().substring(0, 1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "ru"})
    void playsToTheEnd(String language) {
        Map<String, Object> options = Map.of("type", "crossword", "language", language, "seed", 3);
        JsonNode game = start(options);
        int letters = 0;
        for (JsonNode clue : solvedClues(options)) {
            game = api.post(
                    pathOf(game) + "/guess", check(clue, clue.get("answer").asText()));
            assertThat(game.get("correct").asBoolean()).isTrue();
            letters += clue.get("length").asInt();
        }

        assertThat(game.get("status").asText()).isEqualTo("completed");
        assertThat(game.get("score").asInt()).isEqualTo(2 * letters);
        assertThat(game.get("grid")).isEqualTo(game.get("solution"));
        api.send("POST", pathOf(game) + "/guess", Map.of("letters", List.of())).refused(400, "game_over");
    }

    @Test
    void aWrongCheckSentTwiceCostsOnce() {
        JsonNode game = start(SEEDED);
        JsonNode clue = game.at("/clues/0");
        Map<String, Object> wrong = check(clue, "q".repeat(clue.get("length").asInt()));

        api.withKey("once").post(pathOf(game) + "/guess", wrong);
        JsonNode repeat = api.withKey("once").post(pathOf(game) + "/guess", wrong);

        assertThat(repeat.get("correct").asBoolean()).isFalse();
        assertThat(repeat.get("wrong_checks").asInt()).isEqualTo(1);
    }

    @Test
    void savesClearsAndRevealsLetters() {
        JsonNode game = start(SEEDED);
        JsonNode clue = game.at("/clues/0");
        String first =
                Word.of(solvedClues(SEEDED).at("/0/answer").asText()).text().substring(0, 1);

        api.post(pathOf(game) + "/guess", pencil(clue, " é "));
        assertThat(letterAt(api.get(pathOf(game)).get("grid"), clue)).isEqualTo("É");
        api.post(pathOf(game) + "/guess", pencil(clue, ""));
        assertThat(letterAt(api.get(pathOf(game)).get("grid"), clue)).isEmpty();

        api.post(pathOf(game) + "/hint");
        api.post(pathOf(game) + "/guess", pencil(clue, "q"));
        assertThat(letterAt(api.get(pathOf(game)).get("grid"), clue)).isEqualTo(first);
        api.send("POST", pathOf(game) + "/hint", Map.of("cell", clue)).refused(400, "cell_settled");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {}                                                       | missing_field
            {"word": "tiger"}                                        | missing_field
            {"number": 1, "direction": "sideways", "word": "tiger"}  | invalid_field
            {"number": 99, "direction": "down", "word": "tiger"}     | no_such_clue
            {"letters": [{"row": 0, "col": 0, "letter": "ab"}]}      | invalid_field
            {"letters": [{"row": 0, "col": 0, "letter": "."}]}       | invalid_field
            {"letters": [{"row": -1, "col": 99, "letter": "a"}]}     | not_a_letter_cell
            {"letters": [null]}                                      | invalid_field
            """)
    void aBadMoveChangesNothing(String body, String code) {
        JsonNode game = start(SEEDED);

        api.send("POST", pathOf(game) + "/guess", body).refused(400, code);

        assertThat(api.get(pathOf(game))).isEqualTo(game);
    }

    @Test
    void playsAListWithPhrasesAccentsAndMissingClues() {
        List<Map<String, String>> entries = List.of(
                Map.of("term", "crème brûlée", "definition", "Crème brûlée has a burnt top"),
                Map.of("term", "melon", "definition", ""));
        String list = api.saveList("Dessert", entries);
        JsonNode game = start(Map.of("type", "crossword", "list_id", list));

        assertThat(game.findValuesAsText("clue")).containsExactlyInAnyOrder("____ has a burnt top", "E L M N O");
        JsonNode phrase =
                game.get("clues").get(game.findValuesAsText("enumeration").indexOf("5,6"));
        JsonNode reply = api.post(pathOf(game) + "/guess", check(phrase, "creme brulee"));
        assertThat(reply.findValuesAsText("answer")).containsExactly("crème brûlée");
    }

    @Test
    void savedLettersFinishARightGridOnlyWhenAskedTo() {
        String list = api.saveList("Vitamin", List.of(Map.of("term", "B12", "definition", "Cobalamin")));
        JsonNode game = start(Map.of("type", "crossword", "list_id", list));
        JsonNode clue = game.at("/clues/0");
        int down = clue.get("direction").asText().equals("down") ? 1 : 0;
        List<Map<String, Object>> letters = IntStream.range(0, 3)
                .mapToObj(place -> Map.<String, Object>of(
                        "row", clue.get("row").asInt() + place * down,
                        "col", clue.get("col").asInt() + place * (1 - down),
                        "letter", "B12".substring(place, place + 1)))
                .toList();

        JsonNode saved = api.post(pathOf(game) + "/guess", Map.of("letters", letters));
        JsonNode finished = api.post(pathOf(game) + "/guess", Map.of("letters", letters, "finish_if_right", true));

        assertThat(saved.get("status").asText()).isEqualTo("in_progress");
        assertThat(finished.get("status").asText()).isEqualTo("completed");
        assertThat(game.get("alphabet_only").asBoolean()).isFalse();
    }

    @Test
    void aListWithNoWordThatFitsIsRefused() {
        List<Map<String, String>> entries = List.of(Map.of("term", "photosynthesis", "definition", "Food from light"));
        String list = api.saveList("Long", entries);

        api.send("POST", "/api/game/new", Map.of("type", "crossword", "list_id", list))
                .refused(422, "no_word_fits");
    }

    @Test
    void aChallengeRevealsNoLetter() {
        JsonNode challenge = api.post("/api/challenges", Map.of("type", "crossword", "category_id", 1));
        JsonNode game = api.post("/api/challenges/" + challenge.get("id").asText() + "/join", Map.of("name", "Ada"));

        api.send("POST", pathOf(game) + "/hint").refused(400, "no_hints");
    }

    @Test
    void formatOneOpensAndPlaysOn() {
        Items.load("crossword-1.json");
        Api owner = api.withToken("vRVT_apbb9IF47PD2FO4NrwKquoxKYzN");
        JsonNode game = owner.get("/api/game/4fff717b-920c-4414-8e87-34243fea0308");

        assertThat(game.findValuesAsText("answer")).containsExactly("squirrel");
        assertThat(game.at("/grid/7/7").asText()).isEqualTo("Q");
        assertThat(game.get("revealed")).hasToString("[{\"row\":5,\"col\":7}]");

        JsonNode played = owner.post(pathOf(game) + "/guess", check(game.at("/clues/1"), "lion"));
        assertThat(played.get("score").asInt()).isEqualTo(2 * (8 + 3) - 1);
    }

    private JsonNode start(Map<String, Object> options) {
        return api.post("/api/game/new", options);
    }

    /** The clues with their answers, from another game of the same seed. */
    private JsonNode solvedClues(Map<String, Object> options) {
        return api.post(pathOf(start(options)) + "/resign").get("clues");
    }

    private static Map<String, Object> check(JsonNode clue, String word) {
        return Map.of("number", clue.get("number"), "direction", clue.get("direction"), "word", word);
    }

    private static Map<String, Object> pencil(JsonNode cell, String letter) {
        return Map.of("letters", List.of(Map.of("row", cell.get("row"), "col", cell.get("col"), "letter", letter)));
    }

    private static String letterAt(JsonNode grid, JsonNode cell) {
        return grid.get(cell.get("row").asInt()).get(cell.get("col").asInt()).asText();
    }
}
