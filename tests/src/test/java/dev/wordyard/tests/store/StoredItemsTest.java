package dev.wordyard.tests.store;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.wordyard.content.CategoryStore;
import dev.wordyard.content.CategoryStore.Heading;
import dev.wordyard.content.DocumentStore;
import dev.wordyard.core.PlayerId;
import dev.wordyard.dynamo.Counters;
import dev.wordyard.engine.words.Category;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Language;
import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.Databases;
import dev.wordyard.tests.support.Items;
import dev.wordyard.tests.support.Stack;
import dev.wordyard.tests.support.TestClock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Stored items other than a game's own form, which that game's API test opens. */
class StoredItemsTest {
    private final Api api = Stack.shared().api();

    @Test
    void anOperatorsCategoryOpensAndARemovedOneKeepsItsId() {
        Items.load("categories-1.json");
        CategoryStore store = new CategoryStore(Databases.DYNALITE.connect());
        List<Entry> entries = List.of(Entry.of("crème brûlée", "A burnt pudding"), Entry.of("tart", ""));
        Category puddings = new Category(1001, "puddings", Language.ENGLISH, entries);

        assertThat(store.find(1001)).contains(puddings);
        assertThat(store.headings()).contains(Heading.of(puddings)).noneMatch(heading -> heading.id() == 1002);
        assertThat(store.add("more", Language.ENGLISH, entries).id()).isGreaterThan(1002);
    }

    /** The fixture's chunks are cut far smaller than real ones, which a reader cannot tell. */
    @Test
    void aDocumentInSeveralChunksOpensWhole() {
        Items.load("chunks-1.json");
        DocumentStore store = new DocumentStore(Databases.DYNALITE.connect(), new TestClock());

        assertThat(store.get(new PlayerId("chunks-fixture"), "c4a2c5e0-184a-4d26-a833-cffb28454ad3")
                        .text())
                .isEqualTo("# Tides\n\nThe **ebb** is the sea going out.");
    }

    @Test
    void aRemovedEntryAReplayAndADailyEntryOpen() {
        Items.load("entries-1.json");
        Api teacher = api.withToken("hDOXQBLwrT0taw490KB7m0nh7kbraTpJ");
        Api pupil = api.withToken("Q9bujH_mWbnMpn6HiG5M9HhVQs0M5TD9");
        String removed = "90abad2e-5ade-424c-b8d3-2262904b75c8";

        assertThat(teacher.get("/api/challenges/37gg6qbk/results").get("players"))
                .isEmpty();
        assertThat(pupil.post("/api/challenges/37gg6qbk/join", Map.of("name", "Eve"))
                        .get("id")
                        .asText())
                .isEqualTo(removed);
        assertThat(pupil.get("/api/hangman/recent").findValuesAsText("setId")).containsExactly(removed, removed);

        String daily = pupil.get("/api/challenges/0fq3f6em").get("gameId").asText();
        assertThat(pupil.post("/api/game/" + daily + "/resign")
                        .at("/missed_words/0")
                        .asText())
                .isEqualTo("TRUCK");
        assertThat(pupil.get("/api/challenges/0fq3f6em").findValuesAsText("name"))
                .containsExactly("Eve");
    }

    @Test
    void aGameWithoutAnOwnerOpensUntilItExpires() {
        Items.load("ownerless-1.json");
        String game = "/api/game/a0abd1f2-0627-4544-8621-e3353c66531b";

        api.send("GET", game).refused(404, "game_not_found");
        try (Stack earlier = Stack.with(Map.of())) {
            earlier.clock().advance(Duration.ofDays(-199));
            assertThat(earlier.api()
                            .post(game + "/guess", Map.of("word", "privy"))
                            .get("won")
                            .asBoolean())
                    .isTrue();
        }
    }

    @Test
    void aTallyCountsOn() {
        Items.load("counters-1.json");
        Counters counters = new Counters(Databases.DYNALITE.connect());

        assertThat(counters.increment("model#2026-05-06#counters-fixture", Instant.parse("2026-05-07T00:00:00Z")))
                .isEqualTo(20);
    }

    @ParameterizedTest
    @CsvSource({"format, N, 2", "summary, S, {}", "state, S, {}"})
    void anItemThatCannotBeReadIsOurFaultAndStaysAsItIs(String attribute, String type, String value) {
        String id = api.post("/api/game/new").get("id").asText();
        ObjectNode item = Items.game(id).deepCopy();
        item.putObject(attribute).put(type, value);
        Items.putGame(item);

        api.send("POST", "/api/game/" + id + "/resign").refused(500, "internal_error");

        assertThat(Items.game(id)).isEqualTo(item);
    }
}
