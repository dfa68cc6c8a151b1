package dev.wordyard.tests.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.Reply;
import dev.wordyard.tests.support.Stack;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A game holds the words that were previewed, and says which words it could not hold. */
class LeftOutApiTest {
    private static final List<String> BIOLOGY = List.of(("photosynthesis mitochondria chloroplast chromosome ribosome"
                    + " cytoplasm membrane nucleus osmosis diffusion enzyme protein glucose respiration ecosystem"
                    + " organism bacteria evolution mutation genotype phenotype homeostasis metabolism vacuole meiosis")
            .split(" ", -1));

    private final Api teacher = Stack.shared().api().newPlayer();

    private String save(List<String> terms) {
        return teacher.saveList(
                "Biology", terms.stream().map(term -> Map.of("term", term)).toList());
    }

    private static int wordsIn(JsonNode game) {
        return game.get(game.has("clues") ? "clues" : "words").size();
    }

    private static JsonNode join(JsonNode challenge) {
        return Challenger.join(Stack.shared().api().newPlayer(), Challenger.pathOf(challenge), "Ada")
                .game();
    }

    @ParameterizedTest
    @ValueSource(strings = {"wordsearch", "crossword"})
    void aCrowdedBoardCountsWhatItLeftOutAfterAMoveAndInAChallenge(String type) {
        Map<String, Object> options = Map.of("type", type, "category_id", 1, "board_size", 8, "word_count", 30);
        String path = Api.pathOf(teacher.post("/api/game/new", options));
        teacher.post(path + "/hint");

        for (JsonNode game : List.of(teacher.get(path), join(teacher.post("/api/challenges", options)))) {
            assertThat(game.get("left_out").asInt()).isPositive().isEqualTo(30 - wordsIn(game));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"wordsearch", "crossword"})
    void aShortListLeavesOutOnlyTheWordsThatItNames(String type) {
        String list = save(List.of("cell", "Photo-synthesis", "leaf"));

        JsonNode small = teacher.post("/api/game/new", Map.of("type", type, "list_id", list, "board_size", 8));
        JsonNode large = teacher.post("/api/game/new", Map.of("type", type, "list_id", list, "board_size", 20));

        assertThat(small.get("left_out").asInt()).isEqualTo(1);
        assertThat(teacher.get(Api.pathOf(small)).get("left_out_words")).hasToString("[\"Photo-synthesis\"]");
        assertThat(large.get("left_out").asInt()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"wordsearch,word-search,", "wordsearch,word-search,12", "crossword,crossword,", "crossword,crossword,15"
    })
    void aChallengePlaysThePuzzleThatWasPreviewed(String type, String route, Integer gridSize) {
        Map<String, Object> layout = gridSize == null ? Map.of("seed", 7) : Map.of("seed", 7, "gridSize", gridSize);
        Map<String, Object> request = new HashMap<>(layout);
        request.put("words", BIOLOGY);
        JsonNode preview = teacher.post("/api/puzzles/" + route, request);

        JsonNode game = join(
                teacher.post("/api/challenges", Map.of("type", type, "list_id", save(BIOLOGY), "preview", layout)));

        assertThat(game.get("ranked").asBoolean()).isTrue();
        assertThat(game.get("board_size")).isEqualTo(preview.get("size"));
        assertThat(wordsIn(game))
                .isEqualTo(BIOLOGY.size() - preview.get("unplaced").size());
        assertThat(game.path("left_out_words")
                        .valueStream()
                        .map(JsonNode::asText)
                        .toList())
                .isEqualTo(preview.get("unplaced").findValuesAsText("word"));
    }

    @Test
    void aPreviewedGameIsUnrankedAndNeedsASavedList() {
        Map<String, Integer> preview = Map.of("seed", 7);
        JsonNode game = teacher.post("/api/game/new", Map.of("list_id", save(BIOLOGY), "preview", preview));
        assertThat(game.get("ranked").asBoolean()).isFalse();
        assertThat(game.get("grid"))
                .isEqualTo(teacher.post("/api/puzzles/word-search", Map.of("words", BIOLOGY, "seed", 7))
                        .get("grid"));

        Reply fromCategory = teacher.send(
                "POST", "/api/challenges", Map.of("type", "crossword", "category_id", 1, "preview", preview));
        assertThat(fromCategory.status()).isEqualTo(400);
        assertThat(fromCategory.text()).contains("list_id");
    }
}
