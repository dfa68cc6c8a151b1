package dev.wordyard.tests.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordyard.content.crosswordfile.CrosswordFile;
import dev.wordyard.core.Refusal;
import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.Reply;
import dev.wordyard.tests.support.Stack;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Playing and importing .puz and .ipuz files. */
class CrosswordFileApiTest {
    private static final String IPUZ = """
            {"version": "http://ipuz.org/v2", "kind": ["http://ipuz.org/crossword#1"], "title": "Love &amp; war",
             "author": "A. Setter", "notes": "One square<br>is <b>crowded</b>.", "dimensions": {"width": 4, "height": 3},
             "styles": {"ring": {"shapebg": "circle"}},
             "puzzle": [[{"cell": 1, "style": "ring"}, 0, "2", null], [0, "#", 0, "#"], [3, 0, 0, 0]],
             "solution": [["HEART", "H", "S", null], ["E", "#", {"value": "E"}, "#"], ["N", "O", "T", "E"]],
             "clues": {"Across": [[1, "Fireplaces"], {"number": "3", "clue": "Do, re or <i>mi</i>"}],
                       "Down:Vertical": [[1, "Cheer up"], [2, "Six games, often"]]}}""";
    private static final int PUZ_TYPE = 0x31;
    private static final int PUZ_SCRAMBLED = 0x32;
    private static final int PUZ_GRID = 0x34;

    private final Api api = Stack.shared().newPlayer();

    private static Map<String, String> upload(byte[] file) {
        return Map.of(
                "type",
                "crossword",
                "fileName",
                "puzzle",
                "contentBase64",
                Base64.getEncoder().encodeToString(file));
    }

    private Reply open(byte[] file) {
        return api.send("POST", "/api/game/new", upload(file));
    }

    private Reply open(String ipuz) {
        return open(ipuz.getBytes(UTF_8));
    }

    private byte[] written(String format, String... terms) {
        List<Map<String, String>> words = Stream.of(terms)
                .map(term -> Map.of("word", term, "clue", "A < é " + term.length()))
                .toList();
        return api.send(
                        "POST",
                        "/api/puzzles/crossword",
                        Map.of("words", words, "format", format, "title", "Ours", "seed", 1))
                .bytes();
    }

    private JsonNode check(JsonNode game, int number, String direction, String word) {
        return api.post(Api.pathOf(game) + "/guess", Map.of("number", number, "direction", direction, "word", word));
    }

    @Test
    void playsCirclesRebusSquaresAndNotes() {
        JsonNode game = open(IPUZ + " ".repeat(100_000)).ok();

        assertThat(Stream.of("category", "credit", "notes", "has_rebus")
                        .map(name -> game.get(name).asText()))
                .containsExactly("Love & war", "A. Setter", "One square\nis crowded.", "true");
        assertThat(game.get("circled")).hasToString("[{\"row\":0,\"col\":0}]");
        assertThat(game.get("grid")).hasSize(3).allMatch(row -> row.size() == 4);
        assertThat(game.toString()).contains("Do, re or mi").doesNotContain("HEART");
        assertThat(check(game, 1, "across", "hearthx").get("grid").get(0)).hasToString("[\"HEART\",\"H\",\"X\",null]");
        assertThat(check(game, 1, "down", "hen").get("clues").findValuesAsText("answer"))
                .containsExactly("HEARTEN");
        check(game, 1, "across", "hearths");
        check(game, 2, "down", "set");
        assertThat(check(game, 3, "across", "note").get("status").asText()).isEqualTo("completed");
    }

    @Test
    void aRebusSquareIsRightWholeOrByItsFirstLetter() {
        String challenge = Challenger.pathOf(api.post("/api/challenges", upload(IPUZ.getBytes(UTF_8))));
        Map.of("heart", 3, "h", 3, "head", 1).forEach((letters, solved) -> {
            Challenger player = Challenger.join(api.newPlayer(), challenge, "Ada");
            player.api().post(player.path() + "/guess", Map.of("number", 2, "direction", "down", "word", "set"));
            player.api()
                    .post(
                            player.path() + "/guess",
                            Map.of(
                                    "letters",
                                    List.of(
                                            Map.of("row", 0, "col", 0, "letter", letters),
                                                    Map.of("row", 0, "col", 1, "letter", "h"),
                                            Map.of("row", 1, "col", 0, "letter", "e"),
                                                    Map.of("row", 2, "col", 0, "letter", "n"))));

            assertThat(player.giveUp().get("clues").findValuesAsText("solved"))
                    .filteredOn("true"::equals)
                    .hasSize(solved);
        });
    }

    @Test
    void anyLetterCountsForASymbol() {
        JsonNode game = open(IPUZ.replace("\"O\"", "\"$\"")).ok();

        assertThat(check(game, 3, "across", "nate").get("grid").get(2)).hasToString("[\"N\",\"$\",\"T\",\"E\"]");
        assertThat(api.get(Api.pathOf(game)).findValuesAsText("answer")).containsExactly("N$TE");
    }

    @Test
    void ourOwnFilesPlayAndImport() {
        for (String format : List.of("puz", "ipuz")) {
            for (List<String> terms : List.of(List.of("CAFÉ", "FALCON", "OCEAN"), List.of("ЁЛКА", "МОЛОКО", "КОШКА"))) {
                byte[] file = written(format, terms.toArray(String[]::new));

                JsonNode ended = api.post(Api.pathOf(open(file).ok()) + "/resign");
                JsonNode list = api.post("/api/lists/parse", upload(file));

                assertThat(ended.findValuesAsText("answer")).containsExactlyInAnyOrderElementsOf(terms);
                assertThat(ended.get("language").asText()).isEqualTo(terms.contains("OCEAN") ? "en" : "ru");
                assertThat(list.get("entries")
                                .valueStream()
                                .map(entry -> entry.get("term").asText()
                                        + entry.get("definition").asText()))
                        .containsExactlyInAnyOrderElementsOf(terms.stream()
                                .map(term -> term + "A < é " + term.length())
                                .toList());
            }
        }
    }

    @Test
    void saysWhyAFileCannotBePlayed() {
        byte[] puz = written("puz", "falcon", "ocean");

        open(changed(puz, PUZ_SCRAMBLED, 4)).refused(422, "puzzle_scrambled");
        open(changed(puz, PUZ_TYPE, 4)).refused(422, "puzzle_diagramless");
        assertThat(open(changed(puz, PUZ_GRID, 'Q')).refused(422, "damaged_file"))
                .contains("checksum");
        assertThat(open(Arrays.copyOf(puz, PUZ_GRID + 3)).refused(422, "damaged_file"))
                .contains("cut short");
        open(IPUZ.replace("crossword#1", "crossword/diagramless#1")).refused(422, "puzzle_diagramless");
        open(IPUZ.replace("crossword#1", "sudoku#1")).refused(422, "not_a_crossword");
        open(IPUZ.replace("\"solution\"", "\"saved\"")).refused(422, "puzzle_has_no_solution");
        open(IPUZ.replace("\"width\": 4", "\"width\": 26")).refused(422, "puzzle_too_large");
        open(IPUZ.replace("Fireplaces", "x".repeat(60_000))).refused(422, "puzzle_too_large");
        open(IPUZ.replace("\"shapebg\": \"circle\"", "\"barred\": \"T\"")).refused(422, "puzzle_unsupported");
        open(IPUZ.replace("\"height\": 3", "\"height\": 4")).refused(422, "damaged_file");
        open(IPUZ.substring(0, 200)).refused(422, "damaged_file");
        open("cat, dog").refused(422, "not_a_crossword");
        api.send("POST", "/api/lists/parse", upload(changed(puz, PUZ_SCRAMBLED, 4)))
                .refused(422, "puzzle_scrambled");
    }

    @Test
    void aFileChangedAnywhereIsReadOrRefused() {
        // Without its checksum, so that damage reaches the parts behind it.
        byte[] puz = changed(changed(written("puz", "ёлка", "кошка"), 0, 0), 1, 0);
        SeededRandom random = SeededRandom.of(1);
        Set<String> outcomes = new HashSet<>();
        for (byte[] file : List.of(puz, IPUZ.getBytes(UTF_8))) {
            for (int at = 0; at < file.length; at++) {
                for (byte[] damaged : List.of(
                        Arrays.copyOf(file, at), changed(file, at, random.nextInt(256)), changed(file, at, '0'))) {
                    try {
                        assertThat(CrosswordFile.read(damaged, 25).puzzle().placements())
                                .isNotEmpty();
                        outcomes.add("read");
                    } catch (Refusal refusal) {
                        outcomes.add(refusal.code().kind().name());
                    }
                }
            }
        }
        assertThat(outcomes).containsExactlyInAnyOrder("read", "UNUSABLE");
    }

    private static byte[] changed(byte[] file, int at, int value) {
        byte[] copy = file.clone();
        copy[at] = (byte) value;
        return copy;
    }
}
