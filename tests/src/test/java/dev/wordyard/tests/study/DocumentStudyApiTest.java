package dev.wordyard.tests.study;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.DatabaseCall;
import dev.wordyard.tests.support.Items;
import dev.wordyard.tests.support.Stack;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DocumentStudyApiTest {
    private static final String TIDES = """
            # Tides

            The sea rises and falls twice a day. A **spring tide** is the tide with the greatest range between high and low water. It follows a new moon.

            A **neap tide** is the tide with the smallest range of the whole month. An **estuary** is the wide part of a river where it meets the sea.

            A **lagoon** is a shallow body of salt water behind a reef. **Salinity** is the amount of salt dissolved in water.
            """;

    private final Stack stack = Stack.shared();
    private final Api api = stack.newPlayer();

    private String upload(String name, String text) {
        return api.post("/api/documents", Map.of("name", name, "course", "Sea", "text", text))
                .get("id")
                .asText();
    }

    private List<String> termsPlayed(Map<String, Object> options) {
        return api.post(Api.pathOf(api.post("/api/hangman", options)) + "/submit")
                .findValuesAsText("term");
    }

    @Test
    void everyGameUsesTheMendedTerms() {
        String id = upload("Notes", TIDES);
        String terms = "/api/documents/" + id + "/study-terms";
        api.post(terms, Map.of("term", "LAGOON", "dropped", true));
        api.post(terms, Map.of("term", "estuary", "newTerm", "firth", "definition", "A Scottish river mouth"));
        api.post(terms, Map.of("term", "reef", "definition", "A ridge of coral"));
        api.send("POST", terms, Map.of("term", "reef", "newTerm", "firth", "definition", "x"))
                .refused(400, "duplicate_term");

        for (boolean practice : List.of(false, true)) {
            assertThat(termsPlayed(Map.of("documentId", id, "termCount", 15, "practice", practice)))
                    .contains("FIRTH", "REEF", "SALINITY")
                    .doesNotContain("LAGOON", "ESTUARY");
        }
        assertThat(api.post(terms, Map.of("term", "lagoon", "dropped", false)).findValuesAsText("dropped"))
                .containsOnly("false");
        stack.newPlayer().send("GET", terms).refused(403, "not_yours");
        stack.newPlayer()
                .send("POST", terms, Map.of("term", "reef", "dropped", true))
                .refused(403, "not_yours");
    }

    @Test
    void aCoursesGameFeedsEachDocumentAndShowsAPassageOnlyOnceItsRoundIsOver() {
        String tides = upload("Notes", TIDES);
        upload("Boats", "keel: the spine of a boat\nmast: the pole for a sail\nhull: the body of a ship");
        JsonNode game = api.post(
                "/api/game/new",
                Map.of("type", "recall", "scope", Map.of("course", "sea"), "practice", true, "word_count", 30));
        String passage =
                "/api/study/passage?term=lagoon&gameId=" + game.get("id").asText();

        assertThat(api.get(passage)).isEmpty();
        IntStream.range(0, game.get("card_count").asInt())
                .forEach(card -> api.post(Api.pathOf(game) + "/guess", Map.of("card", card, "pass", true)));
        assertThat(api.get(passage).get("passage").asText()).startsWith("A lagoon is a shallow body");
        assertThat(api.get(passage).get("documentId").asText()).isEqualTo(tides);
        assertThat(api.get("/api/study/overview").findValues("counts"))
                .hasSize(2)
                .allSatisfy(counts -> assertThat(counts.get("due")).isEqualTo(counts.get("total")));
    }

    @Test
    void exportHasTheRecordAndTheTermsAndDeletingLeavesNeither() {
        for (String deleted : List.of("/api/documents/ID", "/api/players/me")) {
            List<DatabaseCall> calls = stack.callsOf(() -> {
                String id = upload("Notes", TIDES);
                api.post(
                        Api.pathOf(api.post(
                                        "/api/game/new", Map.of("type", "recall", "document_id", id, "practice", true)))
                                + "/guess",
                        Map.of("card", 0, "pass", true));
                JsonNode export = api.get("/api/players/me/export");
                assertThat(export.at("/study/0/terms").findValuesAsText("state"))
                        .containsOnlyOnce("learning");
                assertThat(export.at("/documents/0/terms").findValuesAsText("term"))
                        .contains("lagoon");
                api.send("DELETE", deleted.replace("ID", id)).ok();
            });
            assertThat(Items.leftBy(calls.stream()
                            .filter(call -> call.table().equals("LibraryTable"))
                            .toList()))
                    .isEmpty();
        }
    }
}
