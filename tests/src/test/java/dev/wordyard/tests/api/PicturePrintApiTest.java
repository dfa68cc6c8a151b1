package dev.wordyard.tests.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.Reply;
import dev.wordyard.tests.support.Stack;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PicturePrintApiTest {
    private static final List<String> WORDS = List.of("tomato", "carrot", "lemon", "melon");

    private final Api api = Stack.shared().newPlayer();

    private byte[] print(String kind, List<?> words, boolean lineArt) {
        Reply reply = api.send(
                "POST",
                "/api/puzzles/" + kind,
                Map.of(
                        "words",
                        words,
                        "format",
                        "pdf",
                        "keys",
                        false,
                        "showClues",
                        true,
                        "copies",
                        2,
                        "lineArt",
                        lineArt));
        assertThat(reply.status()).isEqualTo(200);
        return reply.bytes();
    }

    private static long colouredPixels(byte[] pdf) throws IOException {
        try (PDDocument document = Loader.loadPDF(pdf)) {
            BufferedImage page = new PDFRenderer(document).renderImage(0, 0.5f);
            return IntStream.of(page.getRGB(0, 0, page.getWidth(), page.getHeight(), null, 0, page.getWidth()))
                    .filter(pixel -> Math.abs((pixel >> 16 & 255) - (pixel & 255)) > 40)
                    .count();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"crossword", "word-search"})
    void picturesStandForTheirWordsInColourOrAsLineArt(String kind) throws IOException {
        JsonNode found = api.post("/api/pictures/suggest", Map.of("language", "en", "words", WORDS));
        List<?> words = IntStream.range(0, WORDS.size())
                .mapToObj(index -> Map.of(
                        "word",
                        WORDS.get(index),
                        "clue",
                        Map.of("type", "IMAGE", "value", found.at("/" + index + "/0/id"))))
                .toList();
        byte[] colour = print(kind, words, false);

        assertThat(PrintedPages.pagesOf(colour).get(0)).contains("(6)").doesNotContain(WORDS);
        assertThat(colouredPixels(colour)).isGreaterThan(500);
        assertThat(colouredPixels(print(kind, words, true))).isZero();
    }

    @Test
    void emojiAndOwnPicturesPrintAndAPictureThatHasGoneLeavesItsWord() throws IOException {
        byte[] emoji = print(
                "crossword",
                List.of(Map.of("word", "tomato", "clue", "A long enough clue, to be stamped: 🍅 👩🏽‍🌾 🇮🇹 ❤️")),
                false);
        assertThat(PrintedPages.pagesOf(emoji).get(0)).doesNotContain("□");
        assertThat(colouredPixels(emoji)).isPositive();

        String file = Base64.getEncoder().encodeToString(PictureApiTest.picture("png", 4, 3));
        String id = api.post("/api/pictures", Map.of("contentBase64", file))
                .get("id")
                .asText();
        List<?> words = List.of(Map.of("word", "tomato", "picture", id));
        assertThat(colouredPixels(print("crossword", words, false))).isPositive();
        api.send("DELETE", "/api/pictures/" + id).ok();
        assertThat(PrintedPages.pagesOf(print("crossword", words, false)).get(0))
                .contains("tomato");
        assertThat(api.post(
                        "/api/puzzles/preview/unprintable",
                        Map.of("text", "Fine: é 猫 🍅 □. Not: ก ⯑", "pictures", List.of(id))))
                .hasToString("{\"symbols\":[\"ก\",\"⯑\"],\"pictures\":[\"" + id + "\"]}");
    }

    @Test
    void moreOwnPicturesThanAReplyHoldsAreRefusedBeforeAnyIsRead() {
        List<?> words = IntStream.range(0, 100)
                .mapToObj(index -> Map.of("word", "word" + index, "picture", "%032x".formatted(index)))
                .toList();

        assertThat(Stack.shared()
                        .callsOf(() -> assertThat(api.send(
                                                "POST",
                                                "/api/puzzles/word-search",
                                                Map.of("words", words, "format", "pdf"))
                                        .text())
                                .contains("print_too_large")))
                .isEmpty();
    }
}
