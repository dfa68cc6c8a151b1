package dev.wordyard.tests.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordyard.engine.words.BuiltInCategories;
import dev.wordyard.engine.words.Category;
import dev.wordyard.engine.words.Language;
import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.Items;
import dev.wordyard.tests.support.Stack;
import dev.wordyard.tests.support.WordSearchPlayer;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordSearchApiTest {
    private final Stack stack = Stack.shared();
    private final Api api = stack.api();

    @Test
    void listsTheCategoriesOfEachLanguage() {
        assertThat(api.get("/api/categories").findValuesAsText("name")).startsWith("animals", "colors", "food");
        assertThat(api.get("/api/categories?language=ru").findValuesAsText("name"))
                .contains("животные")
                .doesNotContain("animals");
        api.send("GET", "/api/categories?language=xx").refused(400, "invalid_field");
    }

    @ParameterizedTest
    @CsvSource({"null, 10", "3, 8", "12, 12", "12.0, 12", "99, 20", "1e30, 20", "-5, 8"})
    void clampsTheBoardSize(String asked, int size) {
        JsonNode game = api.post("/api/game/new", "{\"category_id\": 1, \"board_size\": " + asked + "}");

        assertThat(game.get("board_size").asInt()).isEqualTo(size);
        assertThat(game.get("grid"))
                .hasSize(size)
                .allSatisfy(row -> assertThat(row).hasSize(size));
        assertThat(game.get("words")).hasSize(8);
    }

    @Test
    void showsNoPlaceOfAnUnfoundWord() {
        WordSearchPlayer player = WordSearchPlayer.start(api);

        assertThat(player.game().toString()).doesNotContain("\"row\"", "direction", "seed");
        assertThat(player.state()).isEqualTo(player.game());
    }

    @Test
    void playsToTheEndByTypingAndBySelectingFromEitherEnd() {
        WordSearchPlayer player = WordSearchPlayer.start(api);
        List<String> words = player.words();

        JsonNode typed =
                player.type(" " + words.get(0).toLowerCase(Locale.ROOT) + " ").ok();
        assertThat(typed.get("word").asText()).isEqualTo(words.get(0));
        assertThat(typed.get("cells"))
                .hasSize(words.get(0).length())
                .isEqualTo(player.state().at("/words/0/cells"));

        stack.clock().advance(Duration.ofSeconds(90));
        for (int i = 1; i < words.size(); i++) {
            List<Map<String, Integer>> cells = new ArrayList<>(player.cellsOf(words.get(i)));
            if (i % 2 == 0) {
                Collections.reverse(cells);
            }
            assertThat(player.select(cells).ok().get("word").asText()).isEqualTo(words.get(i));
        }

        JsonNode end = player.state();
        assertThat(end.get("status").asText()).isEqualTo("completed");
        assertThat(end.get("score").asInt()).isEqualTo(8);
        assertThat(Instant.parse(end.get("completed_at").asText()))
                .isEqualTo(Instant.parse(end.get("started_at").asText()).plusSeconds(90));
    }

    @Test
    void answersAMissWithoutAnError() {
        WordSearchPlayer player = WordSearchPlayer.start(api);
        player.type(player.words().get(0)).ok();
        List<Map<String, Integer>> crooked = List.of(Map.of("row", 0, "col", 0), Map.of("row", 2, "col", 1));

        assertThat(List.of(player.type("QQQQ"), player.type(player.words().get(0)), player.select(crooked)))
                .allSatisfy(reply ->
                        assertThat(reply.ok().get("correct").asBoolean()).isFalse());
        assertThat(player.state().get("score").asInt()).isOne();
    }

    @Test
    void refusesAMalformedGuessAndNamesTheField() {
        WordSearchPlayer player = WordSearchPlayer.start(api);
        String guess = player.path() + "/guess";

        player.select(List.of(Map.of("row", 0, "col", 10))).refused(400, "cell_off_grid");
        api.send("POST", guess, "{}").refused(400, "missing_field");
        api.send("POST", guess, "{\"word\": \"  \"}").refused(400, "invalid_field");
        assertThat(api.send("POST", guess, "{\"cells\": [{\"row\": 1, \"col\": \"2\"}]}")
                        .refused(400, "invalid_field"))
                .isEqualTo("cells[0].col must be a whole number.");
        assertThat(player.state()).isEqualTo(player.game());
    }

    @Test
    void resigningKeepsTheScoreAndShowsEveryWord() {
        WordSearchPlayer player = WordSearchPlayer.start(api);
        player.type(player.words().get(0)).ok();

        JsonNode end = api.post(player.path() + "/resign");
        stack.clock().advance(Duration.ofSeconds(5));

        assertThat(end.get("score").asInt()).isOne();
        assertThat(end.get("resigned").asBoolean()).isTrue();
        assertThat(end.get("words").findValues("cells")).hasSize(8);
        assertThat(player.type(player.words().get(1)).ok().get("correct").asBoolean())
                .isFalse();
        assertThat(api.post(player.path() + "/resign")).isEqualTo(end);
    }

    @Test
    void aHintShowsWhereOneWordStarts() {
        WordSearchPlayer player = WordSearchPlayer.start(api);

        JsonNode hinted =
                api.post(player.path() + "/hint", Map.of("word", player.words().get(3)));

        assertThat(hinted.get("words").findValues("hint"))
                .containsExactly(player.type(player.words().get(3)).ok().at("/cells/0"));
    }

    @Test
    void aSeedGivesOnePuzzleAndNoRanking() {
        JsonNode first = api.post("/api/game/new", Map.of("seed", 7, "language", "ru", "wordCount", 5));
        JsonNode second = api.post("/api/game/new", Map.of("seed", 7, "language", "ru", "word_count", 5));

        assertThat(first.get("grid")).isEqualTo(second.get("grid"));
        assertThat(first.get("words")).hasSize(5).isEqualTo(second.get("words"));
        assertThat(first.get("ranked").asBoolean()).isFalse();
        assertThat(WordSearchPlayer.start(api).game().get("grid"))
                .isNotEqualTo(WordSearchPlayer.start(api).game().get("grid"));
    }

    @Test
    void namesWhatDoesNotExist() {
        api.send("GET", "/api/game/00000000-0000-4000-8000-000000000000").refused(404, "game_not_found");
        api.send("GET", "/api/game/" + "x".repeat(3000)).refused(404, "game_not_found");
        api.send("POST", "/api/game/new", Map.of("category_id", 987654)).refused(404, "category_not_found");
        api.send("POST", "/api/game/new", Map.of("type", "chess")).refused(400, "invalid_field");
    }

    @Test
    void aDefaultGameOfTheWordiestCategoriesStaysWithinOneKilobyteAfterManyMisses() {
        Api owner = api.newPlayer();
        Stream<Category> wordiest = Stream.of(Language.values())
                .flatMap(language -> BuiltInCategories.in(language).stream()
                        .sorted(Comparator.comparingInt(WordSearchApiTest::lettersIn)
                                .reversed())
                        .limit(4));
        Stream.concat(BuiltInCategories.withId(101).stream(), wordiest)
                .distinct()
                .forEach(category -> {
                    WordSearchPlayer player = WordSearchPlayer.start(
                            owner.withKey("new " + category.id()), Map.of("category_id", category.id()));
                    int misses = category.id() == 101 ? 40 : 0;
                    for (int miss = 0; miss < misses; miss++) {
                        player.withKey("miss " + miss).type("QQQQ").ok();
                    }
                    player.words()
                            .forEach(word -> player.withKey(
                                            "find " + player.words().indexOf(word))
                                    .type(word)
                                    .ok());

                    JsonNode item = Items.game(player.id());
                    int roomForMoreReceipts = Math.max(0, 32 - 8 - misses) * Long.BYTES;
                    assertThat(Items.bytesOf(item) + roomForMoreReceipts)
                            .as(item.toString())
                            .isLessThanOrEqualTo(1024);
                });
    }

    private static int lettersIn(Category category) {
        return category.entries().stream()
                .mapToInt(entry -> entry.term().length())
                .sum();
    }
}
