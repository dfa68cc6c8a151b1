package dev.wordyard.tests.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.Reply;
import dev.wordyard.tests.support.Stack;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PuzzlesApiTest {
    private static final String WORD_SEARCH = "/api/puzzles/word-search";
    private static final String CROSSWORD = "/api/puzzles/crossword";

    private final Api api = Stack.shared().api();

    @Test
    void hidesWordsWhereItSaysAndGivesCluesBackAsTheyCame() {
        JsonNode puzzle = api.post(WORD_SEARCH, """
                {"words": [{"word": "crème brûlée", "clue": {"type": "IMAGE", "value": "pudding.png"}},
                           {"answer": "Ёж", "clue": "Колючий"}, "x-ray"],
                 "grid_size": 12, "allowDiagonal": false, "allowReverse": false}""");

        JsonNode placed = puzzle.get("placedWords");
        assertThat(placed.findValuesAsText("word")).containsExactly("CRÈMEBRÛLÉE", "ЁЖ", "XRAY");
        assertThat(placed.findValuesAsText("display")).containsExactly("crème brûlée", "Ёж", "x-ray");
        assertThat(placed.findValues("clue"))
                .map(JsonNode::toString)
                .containsExactly("{\"type\":\"IMAGE\",\"value\":\"pudding.png\"}", "\"Колючий\"");
        for (JsonNode word : placed) {
            assertThat(word.get("direction").toString()).isIn("[0,1]", "[1,0]");
            assertThat(read(puzzle.get("grid"), word))
                    .isEqualTo(word.get("word").asText());
        }
    }

    private static String read(JsonNode grid, JsonNode word) {
        StringBuilder letters = new StringBuilder();
        for (int place = 0; place < word.get("word").asText().length(); place++) {
            int row = word.get("startRow").asInt()
                    + place * word.at("/direction/0").asInt();
            int col = word.get("startCol").asInt()
                    + place * word.at("/direction/1").asInt();
            letters.append(grid.get(row).get(col).asText());
        }
        return letters.toString();
    }

    @Test
    void laysOutACrosswordInTheSmallestSquare() {
        JsonNode puzzle = api.post(CROSSWORD, Map.of("words", List.of("cat", "cow", "toe", "wee")));

        assertThat(puzzle.get("size").asInt()).isEqualTo(3);
        assertThat(puzzle.at("/grid/1/1").asText()).isEmpty();
        assertThat(puzzle.get("connected").asBoolean()).isTrue();
        assertThat(puzzle.findValuesAsText("number")).containsExactly("1", "1", "2", "3");
        assertThat(puzzle.findValuesAsText("direction")).containsExactly("across", "down", "down", "across");
    }

    @ParameterizedTest
    @ValueSource(strings = {WORD_SEARCH, CROSSWORD})
    void makesThePuzzleAgainFromTheSeedItChose(String path) {
        List<String> words = List.of("apple", "pear", "plum", "lemon");
        JsonNode first = api.post(path, Map.of("words", words));

        assertThat(api.post(path, Map.of("words", words, "seed", first.get("seed"))))
                .isEqualTo(first);
    }

    @ParameterizedTest
    @ValueSource(strings = {WORD_SEARCH, CROSSWORD})
    void namesEachWordLeftOut(String path) {
        JsonNode puzzle = api.post(path, Map.of("words", List.of("cat", "CAT", "I", "elephant"), "gridSize", 5));

        assertThat(puzzle.findValuesAsText("display")).containsExactly("cat");
        assertThat(puzzle.get("unplaced")).isEqualTo(Reply.parse("""
                [{"word": "I", "reason": "too_short"}, {"word": "elephant", "reason": "too_long"}]"""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {}                                                        | 400 | missing_field
            {"words": "cat"}                                          | 400 | invalid_field
            {"words": [null]}                                         | 400 | invalid_field
            {"words": [{"clue": "A pet"}]}                            | 400 | missing_field
            {"words": [{"word": "cat", "clue": 7}]}                   | 400 | invalid_field
            {"words": ["cat"], "gridSize": 51}                        | 400 | invalid_field
            {"words": ["cat"], "gridSize": 0}                         | 400 | invalid_field
            {"words": ["cat"], "copies": 51}                          | 400 | invalid_field
            {"words": ["cat"], "format": "docx"}                      | 400 | invalid_field
            {"words": ["cat"], "paper": "a3"}                         | 400 | invalid_field
            {"words": []}                                             | 422 | no_usable_words
            {"words": ["", "?", "a"]}                                 | 422 | no_usable_words
            {"words": ["elephant"], "gridSize": 5, "format": "pdf"}   | 422 | no_word_fits
            {"words": ["नमक"], "format": "pdf"}                       | 422 | unprintable_letter
            {"words": ["ߒߞߏ" ], "format": "pdf"}                      | 422 | unprintable_letter
            """)
    void refusesWhatItCannotUse(String body, int status, String code) {
        api.send("POST", WORD_SEARCH, body).refused(status, code);
        api.send("POST", CROSSWORD, body).refused(status, code);
    }

    @Test
    void refusesWhatIsOverALimit() {
        for (Object words : List.of(
                Collections.nCopies(501, "cat"),
                List.of("a".repeat(41)),
                List.of(Map.of("word", "cat", "clue", "a".repeat(501))))) {
            api.send("POST", CROSSWORD, Map.of("words", words)).refused(400, "invalid_field");
        }
    }
}
