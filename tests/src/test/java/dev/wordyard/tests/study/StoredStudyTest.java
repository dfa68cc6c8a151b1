package dev.wordyard.tests.study;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.Items;
import dev.wordyard.tests.support.Stack;
import java.util.Map;
import org.junit.jupiter.api.Test;

class StoredStudyTest {
    @Test
    void aRecordWithOpenGamesOpensAndSoDoItsGamesAndADocumentsTerms() {
        Items.load("study-1.json");
        Api owner = Stack.shared().api().withToken("fXSLBBsJXySl_EQOzkCINLg-7oUintE-");
        String recall = "/api/game/0074fed3-f8bd-4bce-87a9-de421c08c363";

        assertThat(owner.get("/api/study?listId=87d90cf9-1673-455f-bff6-ef580e8b242a")
                        .findValuesAsText("state"))
                .containsOnlyOnce("known", "learning");
        JsonNode open = owner.get(recall).get("open");
        assertThat(open.has("near_miss")).isTrue();
        assertThat(owner.post(recall + "/guess", Map.of("card", 0, "answer", Student.answerTo(open.get("prompt"))))
                        .get("score")
                        .asInt())
                .isEqualTo(7);
        assertThat(owner.get("/api/documents/4e2188dd-a621-43c2-9ee4-1f24f789e4fd/study-terms")
                        .findValuesAsText("dropped"))
                .containsExactly("false", "true", "false");
        assertThat(owner.post("/api/game/f0c2d231-94c5-47fb-a3c0-dc66f596cfc5/guess", Map.of("word", "wafd"))
                        .get("rows"))
                .hasSize(1);
    }
}
