package dev.wordyard.tests.api;

import static dev.wordyard.tests.api.PrintedPages.pagesOf;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.Programs;
import dev.wordyard.tests.support.Project;
import dev.wordyard.tests.support.Reply;
import dev.wordyard.tests.support.Stack;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDResources;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PuzzleFilesApiTest {
    private static final String PLANETS = "Mercury,Venus,Earth,Mars,Saturn,Uranus";

    private final Api api = Stack.shared().api();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ipuz | Tom & <b>Jerry</b> | cat,cow,toe,wee,zzz
            ipuz | Лес                | ёлка,белка,сова,лиса
            puz  | Tom & <b>Jerry</b> | cat,cow,toe,wee,zzz
            puz  | Café               | crème,école,ice cream,mètre
            puz  | Лес                | ёлка,белка,сова,лиса
            puz  | It’s “Лес”         | crème,école,ice cream,mètre
            """)
    void writesCrosswordFilesThatOtherParsersRead(String format, String title, String words) throws IOException {
        Map<String, Object> request = request(words, title, Map.of("title", title));
        JsonNode puzzle = api.post("/api/puzzles/crossword", request);
        Path file = Files.write(Project.scratch("crossword").resolve("puzzle"), download("crossword", format, request));

        JsonNode read = Reply.parse(Programs.output(
                Project.pythonTool("python"), "tests/src/test/python/read_crossword.py", format, file.toString()));

        assertThat(read.get("title").asText()).isEqualTo(title);
        assertThat(read.get("grid")).isEqualTo(puzzle.get("grid"));
        assertThat(read.get("clues"))
                .map(JsonNode::asText)
                .containsExactlyInAnyOrderElementsOf(puzzle.get("placements")
                        .valueStream()
                        .map(each ->
                                each.get("number") + " " + each.get("direction").asText() + " "
                                        + each.get("clue").asText())
                        .toList());
    }

    @Test
    void keepsAPuzWithTypographicPunctuationInTheVersionThatEveryAppOpens() {
        byte[] file =
                download("crossword", "puz", request("crème,école", "It’s “so” — 1–2…", Map.of("title", "Léa’s")));

        assertThat(new String(file, StandardCharsets.ISO_8859_1)).contains("1.3\0", "Léa's", "It's \"so\" -- 1-2... 0");
    }

    @Test
    void printsThePuzzleThatJsonGivesWithItsKeyOnAPageOfItsOwn() throws IOException {
        Map<String, Object> request = request("ёлка,белка,сова,я", "Лес", Map.of("title", "Наш лес"));
        String grid = api.post("/api/puzzles/word-search", request)
                .get("grid")
                .valueStream()
                .flatMap(JsonNode::valueStream)
                .map(JsonNode::asText)
                .collect(Collectors.joining());

        List<String> pages = pagesOf(download("word-search", "pdf", request));

        assertThat(pages)
                .hasSize(2)
                .allSatisfy(page -> assertThat(page.replaceAll("\\s", "")).contains(grid));
        assertThat(pages.get(0)).contains("Наш лес", "Имя", "белка").doesNotContain("Ответы");
        assertThat(pages.get(1)).contains("Ответы").containsIgnoringWhitespaces("я (слишком короткое)");
    }

    @ParameterizedTest
    @ValueSource(strings = {"word-search", "crossword"})
    void printsCopiesThatDifferEachWithItsKey(String kind) throws IOException {
        List<String> pages = pagesOf(download(kind, "pdf", request(PLANETS, "Planet", Map.of("copies", 12))));

        assertThat(pages).hasSize(24);
        for (int copy = 0; copy < 12; copy++) {
            assertThat(pages.get(copy)).containsPattern("No\\. " + (copy + 1) + "\\b");
            assertThat(pages.get(12 + copy)).containsPattern("Answer key · No\\. " + (copy + 1) + "\\b");
        }
        assertThat(pages.subList(12, 24))
                .map(page -> page.replaceAll("No\\. \\d+", ""))
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource({"word-search,5", "crossword,8"})
    void printsTheSameWordsOnEveryCopyOfAnOverfullGrid(String kind, int size) throws IOException {
        String words =
                "tiger,zebra,horse,sheep,mouse,whale,snake,eagle,otter,camel,llama,panda,koala,goose,raven,shark";
        List<String> pages =
                pagesOf(download(kind, "pdf", request(words, "Animal", Map.of("copies", 6, "gridSize", size))));

        assertThat(pages.subList(6, 12).stream()
                        .map(key -> key.substring(key.indexOf("Left out")))
                        .distinct())
                .hasSize(1);
    }

    @Test
    void saysHowManyLayoutsItsCopiesHave() throws IOException {
        Reply reply = api.send(
                "POST", "/api/puzzles/crossword", request("cat,tea", "Word", Map.of("copies", 20, "format", "pdf")));

        long layouts = pagesOf(reply.bytes()).subList(20, 40).stream()
                .map(page -> page.replaceAll("No\\. \\d+", ""))
                .distinct()
                .count();
        assertThat(Long.parseLong(reply.header("Puzzle-Layouts"))).isBetween(layouts, 19L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"word-search", "crossword"})
    void previewsThePuzzleThatItPrintsButGivesNoFile(String kind) {
        Map<String, Object> request = request(PLANETS, "Planet", Map.of());

        assertThat(api.post("/api/puzzles/preview/" + kind, request))
                .isEqualTo(api.post("/api/puzzles/" + kind, request));
        api.send("POST", "/api/puzzles/preview/" + kind, request(PLANETS, "Planet", Map.of("format", "pdf")))
                .refused(400, "invalid_field");
    }

    @Test
    void printsEveryCopyOfAListThatHasOnlyOneLayout() throws IOException {
        assertThat(pagesOf(download("crossword", "pdf", request("cat", "Pet", Map.of("copies", 5)))))
                .hasSize(10);
    }

    @ParameterizedTest
    @ValueSource(strings = {"word-search", "crossword"})
    void keepsAnswersOffASheetOfCluesAndRunsLongCluesOver(String kind) throws IOException {
        String clue = "(A) \\ 🦖⯑ " + "W".repeat(480);
        List<String> pages = pagesOf(
                download(kind, "pdf", request(PLANETS + ",Pluto,Ceres,Sun,Moon", clue, Map.of("showClues", true))));

        String sheet = String.join("", pages.subList(0, pages.size() - 1));
        assertThat(pages).hasSizeGreaterThan(2);
        assertThat(sheet).contains("(A) \\ ", "□").doesNotContain("Mercury");
        assertThat(sheet.replaceAll("\\s", "").split("W{480}", -1)).hasSize(11);
        assertThat(pages.get(pages.size() - 1)).contains("Mercury");
    }

    @Test
    void printsInLowerCaseOnLetterPaperWithEmbeddedFonts() throws IOException {
        Map<String, Object> request = request(PLANETS, "Planet", Map.of("paper", "Letter", "lowercase", true));
        byte[] pdf = download("word-search", "pdf", request);

        assertThat(pagesOf(pdf).get(0)).contains("mercury").doesNotContain("M");
        assertThat(download("word-search", "pdf", request)).isEqualTo(pdf);
        try (PDDocument document = Loader.loadPDF(pdf)) {
            assertThat(document.getPage(0).getMediaBox().getHeight()).isEqualTo(792);
            PDResources resources = document.getPage(0).getResources();
            assertThat(resources.getFontNames()).hasSize(2);
            for (COSName font : resources.getFontNames()) {
                assertThat(resources.getFont(font).isEmbedded()).isTrue();
            }
        }
    }

    @Test
    void aClueTallerThanAPageRunsOn() throws IOException {
        String tall = "‱‱‱‱‱‱‱‱ ".repeat(55);
        Map<String, Object> options = Map.of("paper", "Letter", "title", "A long title ".repeat(15));
        Map<String, Object> request = request("Mars,Saturn", tall, options);

        List<String> pages = pagesOf(download("crossword", "pdf", request));

        assertThat(pages).hasSizeBetween(2, 5);
        assertThat(String.join("", pages).chars().filter(each -> each == '‱')).hasSize(2 * 8 * 55);
    }

    /** Each word's clue is the given one and a number. */
    private static Map<String, Object> request(String words, String clue, Map<String, Object> options) {
        List<Map<String, String>> entries = new ArrayList<>();
        Stream.of(words.split(",", -1))
                .forEach(word -> entries.add(Map.of("word", word, "clue", clue + " " + entries.size())));
        Map<String, Object> request = new HashMap<>(options);
        request.putAll(Map.of("words", entries, "seed", 1));
        return request;
    }

    private byte[] download(String kind, String format, Map<String, Object> request) {
        Map<String, Object> body = new HashMap<>(request);
        body.put("format", format);
        Reply reply = api.send("POST", "/api/puzzles/" + kind, body);
        assertThat(reply.status()).as(reply::text).isEqualTo(200);
        assertThat(reply.header("Content-Disposition")).endsWith("." + format);
        return reply.bytes();
    }
}
