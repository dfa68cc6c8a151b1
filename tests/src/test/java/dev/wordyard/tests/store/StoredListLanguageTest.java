package dev.wordyard.tests.store;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.Items;
import dev.wordyard.tests.support.Stack;
import java.util.Map;
import org.junit.jupiter.api.Test;

class StoredListLanguageTest {
    @Test
    void aListAndItsGamesKeepTheirLanguageStrictnessAndAnswers() {
        Items.load("list-language-1.json");
        Api owner = Stack.shared().api().withToken("YqhBTwpI2V3UpB_FPDFW8lBi32UaqInG");

        JsonNode list = owner.get("/api/lists/627e4e3f-815c-4197-b687-0966fde39823");
        JsonNode search = owner.post("/api/game/bf9041ee-7599-48de-acec-8d3beeea46b9/guess", Map.of("word", "arbol"));
        JsonNode crossword = owner.post("/api/game/b4535e07-db96-45cd-9a22-a929bafd1602/hint");
        JsonNode hangman = owner.get("/api/hangman/6a9fdcb6-b070-48ea-a04a-048146d5cb08");

        assertThat(list.findValuesAsText("answer")).containsExactly("año", "amigo", "árbol");
        assertThat(search.get("check_accent").asBoolean()).isTrue();
        assertThat(crossword.get("word_language").asText()).isEqualTo("es");
        assertThat(crossword.findValuesAsText("length")).containsExactlyInAnyOrder("3", "5", "5");
        assertThat(hangman.get("alphabet").toString()).contains("Ñ", "Á");
    }
}
