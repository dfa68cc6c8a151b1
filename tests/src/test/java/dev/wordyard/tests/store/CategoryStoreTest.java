package dev.wordyard.tests.store;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordyard.content.CategoryStore;
import dev.wordyard.content.CategoryStore.Heading;
import dev.wordyard.engine.words.Category;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Language;
import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.Databases;
import dev.wordyard.tests.support.Stack;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CategoryStoreTest {
    private static final List<Entry> ENTRIES =
            List.of(Entry.of("crème brûlée", "A burnt pudding"), Entry.of("tart", ""));

    @ParameterizedTest
    @EnumSource
    void addsListsAndRemovesWithoutReusingAnId(Databases database) {
        CategoryStore store = new CategoryStore(database.connect());

        Category added = store.add("puddings", Language.ENGLISH, ENTRIES);
        assertThat(store.find(added.id())).contains(added);
        assertThat(store.headings()).contains(Heading.of(added));

        assertThat(store.remove(added.id())).isTrue();
        assertThat(store.remove(added.id())).isFalse();
        assertThat(store.find(added.id())).isEmpty();
        assertThat(store.headings()).doesNotContain(Heading.of(added));
        assertThat(store.add("puddings", Language.ENGLISH, ENTRIES).id()).isGreaterThan(added.id());
    }

    @Test
    void anOperatorsCategoryIsListedAndPlayed() {
        int id = new CategoryStore(Databases.DYNALITE.connect())
                .add("desserts", Language.ENGLISH, ENTRIES)
                .id();
        Api api = Stack.shared().api();

        JsonNode game = api.post("/api/game/new", Map.of("category_id", id, "board_size", 12));

        assertThat(api.get("/api/categories").findValuesAsText("name")).contains("desserts");
        assertThat(game.get("words").findValuesAsText("text")).containsExactlyInAnyOrder("CRÈMEBRÛLÉE", "TART");
        assertThat(api.post("/api/game/" + game.get("id").asText() + "/guess", Map.of("word", "creme brulee"))
                        .get("correct")
                        .asBoolean())
                .isTrue();
    }
}
