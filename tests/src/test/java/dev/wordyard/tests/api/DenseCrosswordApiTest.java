package dev.wordyard.tests.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.Stack;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;

/** The filler's route, minis and midis, and filled gaps. */
class DenseCrosswordApiTest {
    private static final String FILL = "/api/puzzles/fill";
    private static final List<String> TERMS = List.of("jazz", "rhythm", "violin", "orchestra", "drum", "quartet");

    private final Api api = Stack.shared().api();

    @Test
    void fillsAGridFromTheBankAroundItsGivenLetters() {
        List<String> grid = List.of("#tip#", ".....", ".....", ".....", "#...#");

        JsonNode fill = api.post(FILL, Map.of("grid", grid));

        assertThat(fill.get("grid").valueStream().map(JsonNode::asText).collect(Collectors.joining(" ")))
                .matches("#TIP# ([A-Z]{5} ){3}#[A-Z]{3}#");
        assertThat(api.post(FILL, Map.of("grid", grid, "seed", fill.get("seed"))))
                .isEqualTo(fill);
        assertThat(api.post(FILL, Map.of("grid", List.of("к..", ".##", ".##")))
                        .get("grid")
                        .get(0)
                        .asText())
                .matches("К\\p{IsCyrillic}{2}");
    }

    @Test
    void usesGivenWordsOnceEachAndPrefersTheBetter() {
        List<String> words = List.of("ant;0", "Café;10", "b-e-e;100", "cow;5", "BEE");

        assertThat(api.post(FILL, Map.of("grid", List.of("...", "###", "a.."), "words", words))
                        .get("grid"))
                .hasToString("[\"BEE\",\"###\",\"ANT\"]");
        assertThat(api.post(FILL, Map.of("grid", List.of("...."), "words", words))
                        .get("grid"))
                .hasToString("[\"CAFÉ\"]");
        for (List<String> few : List.of(List.of("bee", "BEE"), List.<String>of())) {
            assertThat(api.post(FILL, Map.of("grid", List.of("...", "###", "..."), "words", few))
                            .get("status")
                            .asText())
                    .isEqualTo("impossible");
        }
    }

    @Test
    void refusesAGridOrAWordThatIsMalformed() {
        for (List<String> grid : List.of(
                List.<String>of(), List.of("...", ".."), List.of(".?."), List.of(".#..."), List.of(".".repeat(26)))) {
            assertThat(api.send("POST", FILL, Map.of("grid", grid)).refused(400, "invalid_field"))
                    .startsWith("grid");
        }
        assertThat(api.send("POST", FILL, Map.of("grid", List.of("..."), "words", List.of("cat", "dog;many")))
                        .refused(400, "invalid_field"))
                .startsWith("words[1]");
    }

    @Test
    void aMiniOrAMidiHidesItsAnswersUntilItEnds() {
        for (Map.Entry<String, Integer> style : Map.of("mini", 5, "midi", 9).entrySet()) {
            for (String language : List.of("en", "ru")) {
                JsonNode game = api.post(
                        "/api/game/new", Map.of("type", "crossword", "style", style.getKey(), "language", language));

                assertThat(game.findValues("answer")).isEmpty();
                assertThat(api.post(Api.pathOf(game) + "/resign").get("solution"))
                        .hasSize(style.getValue());
                assertThat(game.get("clues").findValuesAsText("clue"))
                        .allMatch(clue -> clue.matches(".*\\p{IsCyrillic}.*") == language.equals("ru"));
            }
        }
        api.send("POST", "/api/game/new", Map.of("type", "crossword", "style", "mini", "category_id", 1))
                .refused(400, "invalid_field");
    }

    @Test
    void aLanguageWithoutABankIsRefusedByName() {
        assertThat(List.of(
                        api.send(
                                "POST",
                                "/api/game/new",
                                Map.of("type", "crossword", "style", "mini", "language", "es")),
                        api.send(
                                "POST",
                                "/api/game/new",
                                Map.of("type", "crossword", "fill_gaps", true, "language", "es")),
                        api.send("POST", FILL, Map.of("grid", List.of("..."), "language", "es")),
                        api.send(
                                "POST",
                                "/api/puzzles/crossword",
                                Map.of("words", TERMS, "fillGaps", true, "wordLanguage", "es-MX"))))
                .allMatch(reply -> reply.refused(422, "no_clue_bank").contains("Spanish"));
        api.send("POST", "/api/puzzles/crossword", Map.of("words", List.of("γάτα", "ψάρι"), "fillGaps", true))
                .refused(422, "no_clue_bank");
    }

    @Test
    void filledGapsArePlayedAsPreviewedAndOnlyTheListsWordsCountAsMissed() {
        Api teacher = api.newPlayer();
        String list = teacher.saveList(
                "Music",
                TERMS.stream()
                        .map(term -> Map.of("term", term, "definition", "Of music"))
                        .toList());
        JsonNode preview = api.post("/api/puzzles/crossword", Map.of("words", TERMS, "fillGaps", true, "seed", 4));
        String challenge = Challenger.pathOf(teacher.post(
                "/api/challenges",
                Map.of("type", "crossword", "list_id", list, "fill_gaps", true, "preview", Map.of("seed", 4))));

        JsonNode game = Challenger.join(api.newPlayer(), challenge, "Ada").giveUp();

        assertThat(preview.get("connected").asBoolean()).isTrue();
        assertThat(preview.get("placements").valueStream().filter(each -> each.has("added")))
                .isNotEmpty()
                .allMatch(each -> each.has("clue"));
        assertThat(game.get("clues").findValuesAsText("answer")).isEqualTo(preview.findValuesAsText("display"));
        assertThat(game.get("clues")
                        .valueStream()
                        .filter(clue -> !clue.has("added"))
                        .map(clue -> clue.get("answer").asText()))
                .containsExactlyInAnyOrderElementsOf(TERMS);
        assertThat(teacher.get(challenge + "/results").get("missedWords").findValuesAsText("word"))
                .containsExactlyInAnyOrderElementsOf(TERMS);
    }

    @Test
    void aSheetStarsTheListsOwnClues() throws IOException {
        List<Map<String, String>> words = TERMS.stream()
                .map(term -> Map.of("word", term, "clue", "Of music"))
                .toList();

        byte[] pdf = api.send(
                        "POST",
                        "/api/puzzles/crossword",
                        Map.of("words", words, "fillGaps", true, "format", "pdf", "keys", false, "copies", 2))
                .bytes();

        try (PDDocument sheet = Loader.loadPDF(pdf)) {
            String text = new PDFTextStripper().getText(sheet);
            assertThat(text).contains("a word from the list");
            assertThat(Pattern.compile("\\*\\s*\\d+\\.").matcher(text).results())
                    .hasSize(2 * TERMS.size());
        }
    }
}
