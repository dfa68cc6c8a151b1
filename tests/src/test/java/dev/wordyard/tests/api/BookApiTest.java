package dev.wordyard.tests.api;

import static dev.wordyard.tests.api.PrintedPages.asDrawn;
import static dev.wordyard.tests.api.PrintedPages.glyphsOf;
import static dev.wordyard.tests.api.PrintedPages.pagesOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.Reply;
import dev.wordyard.tests.support.Stack;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.pdfbox.text.TextPosition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BookApiTest {
    private static final String BOOK = "/api/puzzles/book";
    private static final List<String> PLANETS = List.of("Mercury", "Venus", "Earth", "Mars", "Saturn", "Uranus");

    private final Api api = Stack.shared().api();

    @Test
    void hasATitlePageNumberedPagesAndFourKeysToAPage() throws IOException {
        List<Map<String, Object>> puzzles = IntStream.range(0, 10)
                .mapToObj(index -> Map.<String, Object>of(
                        "type",
                        index % 2 == 0 ? "word-search" : "crossword",
                        "title",
                        "Sky-" + index,
                        "words",
                        PLANETS))
                .toList();
        Map<String, Object> request = Map.of("title", "Space", "paper", "6x9", "puzzles", puzzles, "seed", 1);

        Reply reply = api.send("POST", BOOK, request);
        List<List<TextPosition>> pages = glyphsOf(reply.bytes());

        assertThat(reply.header("Puzzle-Layouts")).isEqualTo("10");
        assertThat(api.send("POST", BOOK, request).bytes()).isEqualTo(reply.bytes());
        assertThat(pages).hasSize(1 + 10 + 3);
        assertThat(asDrawn(pages.get(0))).isEqualTo("Space");
        assertThat(pages.get(0).get(0).getPageHeight()).isEqualTo(9 * 72);
        for (int index = 0; index < 10; index++) {
            List<TextPosition> page = pages.get(1 + index);
            assertThat(asDrawn(page))
                    .startsWith("Sky-" + index)
                    .endsWith("" + (index + 2))
                    .doesNotContain("Name");
            assertThat(page.get(0).getX()).as("wider by the spine").isCloseTo(index % 2 == 0 ? 36 : 54, within(0.1f));
            assertThat(asDrawn(pages.get(11 + index / 4))).contains((index + 1) + ". Sky-" + index);
        }
    }

    @Test
    void drawsFromCategoriesPassesItsOptionsOnAndNamesWordsLeftOut() throws IOException {
        JsonNode category = api.get("/api/categories").get(0);
        List<Map<String, Object>> puzzles = List.of(
                Map.of("type", "word-search", "categoryId", category.get("id").asInt(), "wordCount", 7),
                Map.of("type", "word-search", "words", PLANETS, "gridSize", 6, "instructions", "Own"));

        List<String> pages = pagesOf(api.send(
                        "POST",
                        BOOK,
                        Map.of("puzzles", puzzles, "language", "de", "instructions", "Shared", "keys", false))
                .bytes());

        assertThat(pages).hasSize(4);
        assertThat(pages.get(0)).contains("Rätselbuch");
        assertThat(pages.get(1)).contains(category.get("name").asText(), "Shared");
        assertThat(pages.get(1).chars().filter(each -> each == '☐')).hasSize(7);
        assertThat(pages.get(2)).contains("Own").doesNotContain("Shared");
        assertThat(pages.get(3)).contains("Nr. 2", "Mercury (zu lang für das Gitter)");
    }

    @Test
    void givesAKeyThatWouldBeTooSmallToReadAWholePage() throws IOException {
        List<Map<String, Object>> puzzles = Collections.nCopies(2, Map.of("type", "word-search", "words", PLANETS));

        assertThat(pagesOf(api.send("POST", BOOK, Map.of("puzzles", puzzles, "paper", "6x9", "gridSize", 30))
                        .bytes()))
                .hasSize(5);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"puzzles": []}                                                            | 400 | invalid_field      | puzzles
            {"puzzles": [{"type": "maze", "words": ["cat"]}]}                          | 400 | invalid_field      | puzzles[0].type
            {"puzzles": [{"type": "crossword"}]}                                       | 400 | missing_field      | categoryId
            {"puzzles": [{"type": "crossword", "words": ["a"]}]}                       | 400 | invalid_field      | puzzles[0]
            {"puzzles": [{"type": "crossword", "words": ["cat"], "gridSize": 2}]}      | 400 | invalid_field      | puzzles[0]
            {"puzzles": [{"type": "crossword", "words": ["cat"]}], "paper": "7x7"}     | 400 | invalid_field      | 6x9
            {"puzzles": [{"type": "crossword", "categoryId": 99999}]}                  | 404 | category_not_found | ategory
            """)
    void namesWhatIsWrong(String body, int status, String code, String cause) {
        Reply reply = api.send("POST", BOOK, body);

        reply.refused(status, code);
        assertThat(reply.text()).contains(cause);
    }

    @Test
    void refusesABookThatIsTooLarge() {
        List<String> words =
                IntStream.range(0, 51).mapToObj(index -> "word" + index).toList();
        Map<String, Object> puzzle = Map.of("type", "crossword", "words", words);

        api.send("POST", BOOK, Map.of("puzzles", Collections.nCopies(101, puzzle)))
                .refused(400, "invalid_field");
        api.send("POST", BOOK, Map.of("puzzles", Collections.nCopies(100, puzzle)))
                .refused(422, "print_too_large");
    }
}
