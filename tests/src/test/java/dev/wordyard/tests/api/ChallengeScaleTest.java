package dev.wordyard.tests.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordyard.core.Digest;
import dev.wordyard.core.Entropy;
import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.DatabaseCall;
import dev.wordyard.tests.support.DatabaseProxy.Fault;
import dev.wordyard.tests.support.Databases;
import dev.wordyard.tests.support.Stack;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.WriteRequest;

/** More entries and games than one DynamoDB reply holds. They are copies of a real game, put straight into the table. */
@Tag("slow")
class ChallengeScaleTest {
    private static final int BATCH = 25;

    private final Stack stack = Stack.shared();
    private final Api teacher = stack.newPlayer();

    @Test
    void aLeaderboardIsOneQueryOfFiveItemsAndResultsCrossPages() {
        String challenge = Challenger.set(teacher, "wordle");
        Challenger pupil = Challenger.join(stack.newPlayer(), challenge, "Ada");
        pupil.giveUp();

        copy(pupil, 9, "");
        assertOneQueryForLeaders(challenge);
        copy(pupil, 9990, "");
        assertOneQueryForLeaders(challenge);

        List<DatabaseCall> calls = stack.callsOf(() -> assertThat(teacher.send("GET", challenge + "/results?format=csv")
                        .text()
                        .lines()
                        .count())
                .isEqualTo(1 + 10_000));
        assertThat(calls).anyMatch(ChallengeScaleTest::continuesAQuery);
    }

    private void assertOneQueryForLeaders(String challenge) {
        List<DatabaseCall> calls = stack.callsOf(
                () -> assertThat(stack.api().get(challenge).get("leaderboard")).hasSize(5));

        assertThat(calls).map(DatabaseCall::operation).containsExactly("GetItem", "Query");
        assertThat(calls.get(1).index()).isEqualTo("challenge");
        assertThat(calls.get(1).body().get("Limit").asInt()).isEqualTo(5);
    }

    @Test
    void historyCrossesPages() {
        copy(Challenger.start(teacher, "wordle"), 249, "");
        List<JsonNode> pages = new ArrayList<>();

        List<DatabaseCall> calls = stack.callsOf(() -> pages.addAll(PlayerApiTest.pagesOf(teacher, "/api/players/me")));

        assertThat(calls).anyMatch(ChallengeScaleTest::continuesAQuery);
        assertThat(pages).hasSize(3);
        assertThat(PlayerApiTest.itemsOf(pages, "history")
                        .map(game -> game.get("id"))
                        .distinct()
                        .count())
                .isEqualTo(250);
    }

    @Test
    void deletingCrossesPagesAndGoesOnInTheNextCall() {
        copy(Challenger.start(teacher, "wordle"), 59, " ".repeat(40_000));
        // At this pace a call has time for 38 games, and a page of the index holds 26.
        stack.proxy().spoil(call -> {
            stack.clock().advance(Duration.ofMillis(call.operation().equals("DeleteItem") ? 400 : 0));
            return Fault.NONE;
        });
        try {
            List<DatabaseCall> calls =
                    stack.callsOf(() -> assertThat(deleteTeacher()).isFalse());
            assertThat(calls).anyMatch(ChallengeScaleTest::continuesAQuery);
            assertThat(teacher.get("/api/players/me").get("played").asInt()).isEqualTo(60 - 38);

            assertThat(deleteTeacher()).isTrue();
            assertThat(teacher.get("/api/players/me").get("played").asInt()).isZero();
        } finally {
            stack.proxy().heal();
        }
    }

    private boolean deleteTeacher() {
        return teacher.send("DELETE", "/api/players/me").ok().get("done").asBoolean();
    }

    private static boolean continuesAQuery(DatabaseCall call) {
        return call.body().has("ExclusiveStartKey");
    }

    /** @param padding goes after each copy's summary, so that fewer of them fill a page */
    private static void copy(Challenger game, int count, String padding) {
        DynamoDbClient client = Databases.DYNALITE.connect().client();
        Map<String, AttributeValue> original = client.getItem(
                        get -> get.tableName("GamesTable").key(Map.of("id", AttributeValue.fromS(game.id()))))
                .item();
        for (int left = count; left > 0; left -= BATCH) {
            List<WriteRequest> puts = Stream.generate(() -> copyOf(original, padding))
                    .limit(Math.min(left, BATCH))
                    .toList();
            client.batchWriteItem(write -> write.requestItems(Map.of("GamesTable", puts)));
        }
    }

    private static WriteRequest copyOf(Map<String, AttributeValue> original, String padding) {
        Map<String, AttributeValue> item = new TreeMap<>(original);
        String id = Entropy.id();
        item.put("id", AttributeValue.fromS(id));
        // dynalite tells items with equal index keys apart by a 24-bit hash, which thousands of copies would share.
        item.computeIfPresent("rank", (name, rank) -> AttributeValue.fromS(rank.s() + id));
        item.put("started", AttributeValue.fromN(Long.toString(Digest.of(id).bits(40))));
        item.put("summary", AttributeValue.fromS(original.get("summary").s() + padding));
        return WriteRequest.builder().putRequest(put -> put.item(item)).build();
    }
}
