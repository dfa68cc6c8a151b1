package dev.wordyard.tests.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.Stack;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A list's language decides its letters in every game and generator. */
class ListLanguageApiTest {
    private final Api teacher = Stack.shared().api().newPlayer();

    /** Each term's clue is its index. */
    private JsonNode save(Map<String, Object> options, String... terms) {
        Map<String, Object> list = new HashMap<>(options);
        list.put("name", "Words");
        list.put(
                "entries",
                IntStream.range(0, terms.length)
                        .mapToObj(index -> Map.of("term", terms[index], "definition", "clue " + index))
                        .toList());
        return teacher.post("/api/lists", list);
    }

    private JsonNode start(String type, JsonNode list) {
        return teacher.post(
                "/api/game/new", Map.of("type", type, "list_id", list.get("id").asText()));
    }

    private static JsonNode firstClue(JsonNode game) {
        return game.get("clues")
                .valueStream()
                .filter(clue -> clue.get("clue").asText().equals("clue 0"))
                .findFirst()
                .orElseThrow();
    }

    private JsonNode check(JsonNode game, String word) {
        JsonNode clue = firstClue(game);
        return teacher.post(
                Api.pathOf(game) + "/guess",
                Map.of("number", clue.get("number"), "direction", clue.get("direction"), "word", word));
    }

    @Test
    void aListKeepsItsTermsAndAnswersThroughBeingReadAndSavedAgain() {
        JsonNode list = teacher.post("/api/lists", """
                {"name": "Tiere", "language": "DE-at", "strict_accents": true, "entries": [{"term": "der Hund, -e"},
                 {"term": "die Katze", "answer": "die Katze"}, {"term": "Maße"}, {"term": "die Masse"}]}""");
        String path = "/api/lists/" + list.get("id").asText();
        JsonNode again = teacher.send("PUT", path, teacher.get(path)).ok();

        assertThat(again.get("language").asText()).isEqualTo("de-AT");
        assertThat(again.get("strictAccents").asBoolean()).isTrue();
        assertThat(again.get("entries").findValuesAsText("answer")).containsExactly("Hund", "die Katze", "Masse");
        assertThat(again.get("entries").get(0).get("term").asText()).isEqualTo("der Hund, -e");
        assertThat(again.get("merged")).hasToString("[{\"word\":\"die Masse\",\"into\":\"Maße\"}]");
        assertThat(save(Map.of("language", "de", "keepArticles", true), "der Hund, -e")
                        .findValuesAsText("answer"))
                .containsExactly("der Hund");
    }

    @Test
    void aListWithoutALanguageIsPlayedWholeAndForgivesEveryAccent() {
        JsonNode game = start("crossword", save(Map.of(), "el año", "agua"));

        assertThat(game.has("alphabet")).isFalse();
        assertThat(check(game, "el ano").get("correct").asBoolean()).isTrue();
    }

    @Test
    void aBadLanguageOrAnswerIsNamed() {
        assertThat(teacher.send("POST", "/api/lists", Map.of("name", "A", "language", "Spanish", "entries", List.of()))
                        .refused(400, "invalid_field"))
                .contains("language must be a BCP 47");
        assertThat(teacher.send(
                                "POST",
                                "/api/lists",
                                Map.of("name", "A", "entries", List.of(Map.of("term", "a", "answer", "?"))))
                        .refused(400, "invalid_field"))
                .contains("entries[0].answer");
    }

    @Test
    void anEditorIsToldTheAnswersAndTheLikelyLanguage() {
        JsonNode reply = teacher.post("/api/lists/answers", Map.of("terms", List.of("el niño", "amigo/a")));

        assertThat(reply).hasToString("{\"answers\":[\"el niño\",\"amigo\"],\"proposedLanguage\":\"es\"}");
        assertThat(teacher.get("/api/lists/languages")
                        .get("languages")
                        .valueStream()
                        .map(JsonNode::asText))
                .contains("es", "sr-Latn");
    }

    @ParameterizedTest
    @CsvSource({"es,false,el año,ano,año", "fr,true,la fenêtre,fenetre,fenêtre", "tr,false,kitap,kıtap,kitap"})
    void aNearMissIsWrongAndSaysToCheckTheAccent(
            String language, boolean strict, String term, String near, String right) {
        JsonNode list = save(Map.of("language", language, "strictAccents", strict), term, "tarte");
        JsonNode crossword = start("crossword", list);
        String wordSearch = Api.pathOf(start("wordsearch", list)) + "/guess";

        for (JsonNode miss : List.of(check(crossword, near), teacher.post(wordSearch, Map.of("word", near)))) {
            assertThat(miss.get("correct").asBoolean()).isFalse();
            assertThat(miss.get("check_accent").asBoolean()).isTrue();
        }
        for (JsonNode hit : List.of(check(crossword, right), teacher.post(wordSearch, Map.of("word", term)))) {
            assertThat(hit.get("correct").asBoolean()).isTrue();
            assertThat(hit.has("check_accent")).isFalse();
            assertThat(hit.toString()).contains(term);
        }
    }

    @ParameterizedTest
    @CsvSource({"es,año,ano,false", "es,árbol,arbol,true", "tr,iki,iki,true", "he,לחם,לחמ,true", "ka,ცა,ცა,true"})
    void pencilledLettersAreReadInTheListsLanguage(String language, String term, String typed, boolean right) {
        JsonNode game = start("crossword", save(Map.of("language", language), term));
        JsonNode clue = firstClue(game);
        int across = clue.get("direction").asText().equals("across") ? 1 : 0;
        List<Map<String, Object>> letters = IntStream.range(0, typed.length())
                .mapToObj(place -> Map.<String, Object>of(
                        "row", clue.get("row").asInt() + place * (1 - across),
                        "col", clue.get("col").asInt() + place * across,
                        "letter", typed.substring(place, place + 1)))
                .toList();
        teacher.post(Api.pathOf(game) + "/guess", Map.of("letters", letters));

        JsonNode reply =
                teacher.post(Api.pathOf(game) + "/guess", Map.of("letters", List.of(), "finish_if_right", true));

        assertThat(reply.get("correct").asBoolean()).isEqualTo(right);
    }

    @ParameterizedTest
    @CsvSource({
        "uk,false,їжак,ЇЖАК",
        "tr,false,iki,İKİ",
        "el,false,το νερό,ΝΕΡΟ",
        "fr,false,l'été,ETE",
        "fr,true,l'été,ÉTÉ",
        "he,false,מים,מימ"
    })
    void hangmanIsGuessedOnTheListsAlphabet(String language, boolean strict, String term, String keys) {
        String[] terms = {term, term + keys, term + keys + keys};
        JsonNode list = save(Map.of("language", language, "strictAccents", strict), terms);
        JsonNode game = teacher.post("/api/hangman", Map.of("listId", list.get("id")));
        int index = game.get("rounds").findValuesAsText("definition").indexOf("clue 0");
        JsonNode round = game.get("rounds").get(index);
        assertThat(round.get("fixedGlyphs")).isEmpty();

        Set<Integer> pressed = new HashSet<>();
        for (int key : keys.chars().distinct().toArray()) {
            assertThat(game.get("alphabet").valueStream().map(JsonNode::asText)).contains(Character.toString(key));
            pressed.add(key);
            round = teacher.post(
                    Api.pathOf(game) + "/guess", Map.of("roundIndex", index, "letter", Character.toString(key)));
            assertThat(round.get("revealedPositions"))
                    .hasSize((int) keys.chars().filter(pressed::contains).count());
        }
        assertThat(round.get("roundWon").asBoolean()).isTrue();
        assertThat(round.get("display").asText()).isEqualTo(term);
    }

    @ParameterizedTest
    @CsvSource({"word-search,placedWords", "crossword,placements"})
    void aGeneratorAccountsForEveryWord(String route, String placed) {
        JsonNode puzzle = teacher.post("/api/puzzles/" + route, """
                {"wordLanguage": "de", "words": ["der Hund, -e", "Maße", "Masse", "C++", "C#",
                 {"term": "die Katze", "answer": "die Katze"}]}""");

        assertThat(puzzle.get(placed).findValuesAsText("word")).containsExactlyInAnyOrder("HUND", "MASSE", "DIEKATZE");
        assertThat(puzzle.get(placed).findValuesAsText("display")).contains("der Hund, -e");
        assertThat(puzzle.get("unplaced").findValuesAsText("word")).containsExactly("C++");
        assertThat(puzzle.get("merged").findValuesAsText("word")).containsExactly("Masse", "C#");
        assertThat(puzzle.get("rightToLeft").asBoolean()).isFalse();
    }

    @Test
    void aChallengeAndItsPracticeKeepTheLanguageAndThePreviewedGrid() {
        String[] words = {"שָׁלוֹם", "לחם (m.)", "מים"};
        JsonNode preview =
                teacher.post("/api/puzzles/word-search", Map.of("words", words, "wordLanguage", "he", "seed", 3));
        JsonNode list = save(Map.of("language", "he"), words);
        String challenge = Challenger.pathOf(teacher.post(
                "/api/challenges",
                Map.of("type", "wordsearch", "list_id", list.get("id"), "preview", Map.of("seed", 3))));

        JsonNode game = Challenger.join(Stack.shared().api().newPlayer(), challenge, "Ada")
                .game();
        JsonNode practice = teacher.post(challenge + "/practice", Map.of("type", "crossword"));

        assertThat(preview.get("rightToLeft").asBoolean()).isTrue();
        assertThat(game.get("grid")).isEqualTo(preview.get("grid"));
        assertThat(game.get("right_to_left").asBoolean()).isTrue();
        assertThat(practice.findValuesAsText("word_language")).containsExactly("he");
        assertThat(practice.findValuesAsText("length")).containsExactlyInAnyOrder("4", "3", "3");
    }
}
