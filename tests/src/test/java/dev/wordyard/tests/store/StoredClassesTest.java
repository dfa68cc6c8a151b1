package dev.wordyard.tests.store;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.Items;
import dev.wordyard.tests.support.Stack;
import java.util.Map;
import org.junit.jupiter.api.Test;

class StoredClassesTest {
    @Test
    void aClassWithItsCodesWorkAndLobbyOpensAndSoDoesASharedList() {
        Items.load("classes-1.json");
        Api anyone = Stack.shared().api();
        Api teacher = anyone.withToken("Nl9JW5xX76AjXy2dI3_tn2UvmS87x5_S");
        Api ada = anyone.withToken(anyone.post("/api/classes/sign-in", Map.of("code", "6M2Q-339G-H9A6"))
                .get("token")
                .asText());

        assertThat(teacher.get("/api/classes").at("/0/pupilCount").asInt()).isEqualTo(2);
        JsonNode mark = teacher.get("/api/classes/db2ce658-9fc0-474e-bf76-388abe13c134/gradebook")
                .at("/pupils/0/results/0");
        assertThat(mark.get("percent").asInt()).isEqualTo(25);
        assertThat(mark.get("late").asBoolean()).isTrue();
        assertThat(ada.get("/api/game/" + mark.get("entryId").asText())
                        .get("score")
                        .asInt())
                .isOne();
        assertThat(teacher.get("/api/challenges/m8hzt56b/results")
                        .at("/waiting/0")
                        .asText())
                .isEqualTo("Ben");
        assertThat(anyone.get("/api/shared-lists/438d7dcd7e991d432ebf6ca8")
                        .get("name")
                        .asText())
                .isEqualTo("Pets");
    }
}
