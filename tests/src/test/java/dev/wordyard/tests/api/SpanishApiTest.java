package dev.wordyard.tests.api;

import static dev.wordyard.tests.support.Api.pathOf;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.Stack;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpanishApiTest {
    private static final String CHAPTER = """
            Una **montaña** es una gran elevación natural del terreno. En sus laderas crecen los bosques y pastan las cabras.

            El paso estrecho que abre un río entre las rocas se llama **cañón**. Tarda miles de años en formarse.

            La **cabaña** es el refugio de madera de los pastores. Suele estar junto al agua.
            """;

    private final Api player = Stack.shared().newPlayer();

    @Test
    void theSolverTellsEnyeFromNAndFoldsOtherAccents() {
        assertThat(candidates("sueña")).contains("sueño").doesNotContain("sueno");
        assertThat(candidates("ÁRBOZ")).containsExactly("arbol");
    }

    @Test
    void wordleTakesEnyeAndAccents() {
        String game = pathOf(player.post("/api/game/new", Map.of("type", "wordle", "language", "es", "seed", 1)));

        player.post(game + "/guess", Map.of("word", "sueño"));
        player.post(game + "/guess", Map.of("word", "árbol"));

        assertThat(player.get(game).toString()).containsIgnoringCase("sueño").containsIgnoringCase("arbol");
    }

    @ParameterizedTest
    @ValueSource(strings = {"wordsearch", "crossword", "wordle", "hangman", "wrdler"})
    void everyGameHasADailyPuzzle(String type) {
        assertThat(player.get("/api/daily?language=es&type=" + type).findValuesAsText("language"))
                .containsOnly("es");
    }

    @Test
    void hangmanOnACategoryHasTheSpanishKeyboard() {
        JsonNode game = player.post("/api/hangman", Map.of("categoryId", 201));

        assertThat(game.get("rounds").findValuesAsText("language")).containsOnly("es");
    }

    @Test
    void boldTermsArePlayedAndNDoesNotRevealEnye() {
        JsonNode game = player.post("/api/hangman", Map.of("documentId", document(CHAPTER)));
        String guess = "/api/hangman/" + game.get("id").asText() + "/guess";

        assertThat(game.get("rounds")).hasSize(3);
        assertThat(player.post(guess, Map.of("roundIndex", 0, "letter", "n"))
                        .get("revealedLetters")
                        .toString())
                .doesNotContain("Ñ");
        assertThat(player.post(guess, Map.of("roundIndex", 0, "letter", "ñ"))
                        .get("revealedLetters")
                        .toString())
                .contains("Ñ");
    }

    @Test
    void aWordListNeedsNoModel() {
        String id =
                document("niño: una persona de pocos años\nleña: madera para el fuego\nuña: cubre la punta del dedo");

        assertThat(player.post("/api/documents/" + id + "/terms", Map.of()).findValuesAsText("term"))
                .containsExactly("niño", "leña", "uña");
    }

    @Test
    void otherProseNeedsAModel() {
        String id = document(CHAPTER.replace("*", ""));

        assertThat(player.send("POST", "/api/documents/" + id + "/terms", Map.of())
                        .refused(422, "model_needed"))
                .contains("language model");
        player.send("POST", "/api/hangman", Map.of("documentId", id)).refused(422, "model_needed");
    }

    private String document(String text) {
        return player.post("/api/documents", Map.of("name", "Apuntes", "text", text))
                .get("id")
                .asText();
    }

    private List<String> candidates(String guess) {
        JsonNode advice =
                player.post("/es/api/solver", Map.of("rows", List.of(Map.of("guess", guess, "result", "ggggx"))));
        return advice.get("words").valueStream().map(JsonNode::asText).toList();
    }
}
