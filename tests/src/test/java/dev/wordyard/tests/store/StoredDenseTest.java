package dev.wordyard.tests.store;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.DatabaseCall;
import dev.wordyard.tests.support.Items;
import dev.wordyard.tests.support.Stack;
import java.util.List;
import org.junit.jupiter.api.Test;

class StoredDenseTest {
    @Test
    void aFilesCrosswordFilledGapsAndADailyLedgerOpenWhole() {
        Items.load("dense-1.json");
        Api owner = Stack.shared().api().withToken("GUJtaBS59N5F_Da_T8A3u4vWTYdDo6cc");

        JsonNode file = owner.get("/api/game/3ae12126-da15-4ad8-be77-f276648b0d81");
        JsonNode gaps = owner.get("/api/game/08dad884-7392-43c0-9748-ed42cf9d1c06");
        List<DatabaseCall> nextDay =
                Stack.shared().callsOf(() -> owner.get("/api/daily?type=wordle&language=es&date=2025-12-05"));

        assertThat(file.get("grid").get(0)).hasToString("[\"HEART\",\"H\",\"X\",null]");
        assertThat(file.get("circled")).hasSize(1);
        assertThat(file.get("notes").asText()).endsWith("is crowded.");
        assertThat(gaps.get("clues")).filteredOn(clue -> !clue.has("added")).hasSize(4);
        assertThat(Items.leftBy(nextDay).toString()).containsIgnoringCase("gallo");
    }
}
