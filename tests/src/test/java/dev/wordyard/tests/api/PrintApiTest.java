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
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.pdfbox.text.TextPosition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.NodeList;

/** Scripts, languages and options of a printed sheet. */
class PrintApiTest {
    private static final List<Map<String, String>> PETS = List.of(
            Map.of("word", "cat", "clue", "It purrs"),
            Map.of("word", "rat", "clue", "It gnaws"),
            Map.of("word", "parrot", "clue", "It talks"));

    private final Api api = Stack.shared().api();

    /** The expected glyphs stand from left to right, and Arabic ones are in their joined forms. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            كتاب؟                | ؟\u0628\uFE8E\uFE98\uFEDB
            سلام                 | \u0645\uFEFC\uFEB3
            שלום (ABC 12) עולם.  | .םלוע (ABC 12) םולש
            Say שלום עולם twice  | Say םלוע םולש twice
            一个学生，臺灣。       | 一个学生，臺灣。
            さくらの花 한국어      | さくらの花 한국어
            """)
    void printsAClueInItsScriptsOrderAndForms(String clue, String drawn) throws IOException {
        byte[] pdf = pdf("crossword", Map.of("words", List.of(Map.of("word", "cat", "clue", clue)), "title", clue));

        List<List<TextPosition>> pages = glyphsOf(pdf);

        assertThat(asDrawn(pages.get(0))).startsWith(drawn).containsPattern("Date.*" + Pattern.quote(drawn));
        assertThat(pages.get(0)).allMatch(glyph -> glyph.getFont().isEmbedded());
        assertThat(pdf).as("only subsets").hasSizeLessThan(60_000);
    }

    @Test
    void putsAVowelMarkOnItsLetter() throws IOException {
        List<TextPosition> title = glyphsOf(pdf("crossword", Map.of("words", PETS, "title", "لَبَ")))
                .get(0);

        // From the left: the low letter's mark, that letter, the tall letter's mark and the tall letter.
        assertThat(asDrawn(title)).startsWith("\u064E\uFE90\u064E\uFEDF");
        assertThat(title.get(2).getY()).isLessThan(title.get(0).getY() - 2);
    }

    @ParameterizedTest
    @CsvSource({"zh, NotoSansSC", "ja, PretendardJP"})
    void writesASharedCharacterAsTheListsLanguageDoes(String language, String font) throws IOException {
        byte[] pdf = pdf("word-search", Map.of("words", List.of("直角", "骨折"), "wordLanguage", language));

        assertThat(glyphsOf(pdf).get(0))
                .filteredOn(glyph -> glyph.getUnicode().equals("骨"))
                .isNotEmpty()
                .allMatch(glyph -> glyph.getFont().getName().contains(font));
    }

    @ParameterizedTest
    @ValueSource(strings = {"word-search", "crossword"})
    void drawsARightToLeftGridFromTheRight(String kind) throws Exception {
        Map<String, Object> request = Map.of("words", List.of("שלום", "ילד", "מלך", "דלת"), "seed", 1, "solved", true);
        JsonNode puzzle = api.post("/api/puzzles/" + kind, request);
        String mirrored = puzzle.get("grid")
                .valueStream()
                .map(row -> new StringBuilder(
                                row.valueStream().map(JsonNode::asText).collect(Collectors.joining()))
                        .reverse())
                .collect(Collectors.joining());

        assertThat(puzzle.get("rightToLeft").asBoolean()).isTrue();
        assertThat(asDrawn(glyphsOf(pdf(kind, request)).get(1))).contains(mirrored);
        assertThat(textOfSvg(kind, request)).endsWith(mirrored);
    }

    @Test
    void mirrorsTheArrowsOfARightToLeftGrid() throws IOException {
        byte[] pdf = pdf(
                "word-search", Map.of("words", List.of("قلم", "كتاب"), "allowReverse", false, "allowDiagonal", false));

        assertThat(String.join("", pagesOf(pdf))).contains("←", "↓").doesNotContain("→");
    }

    @Test
    void lowersCaseByTheListsLanguage() throws IOException {
        byte[] pdf =
                pdf("word-search", Map.of("words", List.of("IŞIK", "KİTAP"), "wordLanguage", "tr", "lowercase", true));

        assertThat(pagesOf(pdf).get(0)).contains("ışık", "kitap").doesNotContain("\u0307");
    }

    @ParameterizedTest
    @CsvSource({"en,Across", "ru,По горизонтали", "es,Horizontales", "fr,Horizontalement", "de,Waagerecht"})
    void hasItsFixedTextsInFiveLanguages(String language, String across) throws IOException {
        assertThat(pagesOf(pdf("crossword", Map.of("words", PETS, "language", language)))
                        .get(0))
                .contains(across);
    }

    @Test
    void followsThePrintControls() throws IOException {
        List<String> usual = pagesOf(pdf("crossword", Map.of("words", PETS)));
        List<String> changed = pagesOf(pdf(
                "crossword",
                Map.of(
                        "words",
                        PETS,
                        "keys",
                        false,
                        "word_bank",
                        true,
                        "nameLine",
                        false,
                        "instructions",
                        "Use (a) pencil \\")));

        assertThat(usual.get(0)).contains("Name").doesNotContain("parrot");
        assertThat(changed)
                .singleElement()
                .asString()
                .contains("parrot", "It talks", "Use (a) pencil \\")
                .doesNotContain("Name");
    }

    @Test
    void aSmallPuzzleUsesThePageAndLargePrintIsLarger() throws IOException {
        List<String> words = List.of("cat", "dog", "pig", "hen", "cow", "fox");
        List<TextPosition> usual =
                glyphsOf(pdf("word-search", Map.of("words", words))).get(0);
        List<TextPosition> large = glyphsOf(pdf("word-search", Map.of("words", words, "largePrint", true)))
                .get(0);

        assertThat(usual.get(usual.size() - 1).getFontSize()).isEqualTo(18);
        assertThat(usual.get(usual.size() - 1).getY()).isGreaterThan(550);
        assertThat(large).allMatch(glyph -> glyph.getFontSize() >= 16);
        assertThat(large.get(large.size() - 1).getY()).isCloseTo(800, within(40f));
    }

    @Test
    void keepsEveryGlyphOfAnyTextOnThePage() throws IOException {
        Random random = new Random(1);
        List<String> alphabets =
                List.of("W‱ i", "كتبلاَّ ؟", "بسش", "שלוםָּ (1)", "学校，。", "한국 어", "a🦖\u202E\u200D\u0301 ب");
        for (int round = 0; round < 14; round++) {
            int[] alphabet =
                    alphabets.get(round % alphabets.size()).codePoints().toArray();
            IntFunction<String> text = length -> "a"
                    + new String(
                            random.ints(length - 1, 0, alphabet.length)
                                    .map(at -> alphabet[at])
                                    .toArray(),
                            0,
                            length - 1);
            byte[] pdf = pdf(
                    random.nextBoolean() ? "crossword" : "word-search",
                    Map.of(
                            "words",
                            Stream.of("cat", "rat", "parrot")
                                    .map(word -> Map.of("word", word, "clue", text.apply(1 + random.nextInt(500))))
                                    .toList(),
                            "title",
                            text.apply(200),
                            "instructions",
                            text.apply(300),
                            "showClues",
                            true,
                            "paper",
                            "6x9",
                            "largePrint",
                            round % 2 == 0,
                            "copies",
                            1 + random.nextInt(2),
                            "seed",
                            round));

            assertThat(glyphsOf(pdf).stream().flatMap(List::stream))
                    .as("round %d", round)
                    .allMatch(glyph ->
                            glyph.getX() > 20 && glyph.getEndX() < 412 && glyph.getY() > 20 && glyph.getY() < 628);
        }
    }

    @Test
    void givesAGridAsSvgWithItsAnswersOnlyWhenAsked() throws Exception {
        assertThat(textOfSvg("crossword", Map.of("words", PETS, "title", "<b>&\uFFFF")))
                .matches("\\d+");
        assertThat(textOfSvg("crossword", Map.of("words", PETS, "solved", true)))
                .contains("C", "P");
    }

    @Test
    void refusesAPrintThatLambdaCouldNotSend() {
        List<Map<String, String>> words = IntStream.range(0, 500)
                .mapToObj(index -> Map.of("word", "word" + index, "clue", "Long clue ".repeat(50)))
                .toList();

        api.send(
                        "POST",
                        "/api/puzzles/crossword",
                        Map.of("words", words, "format", "pdf", "copies", 50, "largePrint", true, "paper", "6x9"))
                .refused(422, "print_too_large");
    }

    private byte[] pdf(String kind, Map<String, Object> request) {
        return download(kind, "pdf", request);
    }

    private String textOfSvg(String kind, Map<String, Object> request) throws Exception {
        NodeList texts = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(download(kind, "svg", request)))
                .getElementsByTagName("text");
        return IntStream.range(0, texts.getLength())
                .mapToObj(at -> texts.item(at).getTextContent())
                .collect(Collectors.joining());
    }

    private byte[] download(String kind, String format, Map<String, Object> request) {
        Map<String, Object> body = new HashMap<>(Map.of("format", format, "seed", 1));
        body.putAll(request);
        Reply reply = api.send("POST", "/api/puzzles/" + kind, body);
        assertThat(reply.status()).as(reply::text).isEqualTo(200);
        return reply.bytes();
    }
}
