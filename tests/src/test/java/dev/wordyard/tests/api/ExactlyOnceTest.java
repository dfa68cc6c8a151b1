package dev.wordyard.tests.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.Crowd;
import dev.wordyard.tests.support.DatabaseCall;
import dev.wordyard.tests.support.DatabaseProxy.Fault;
import dev.wordyard.tests.support.Items;
import dev.wordyard.tests.support.Reply;
import dev.wordyard.tests.support.Stack;
import dev.wordyard.tests.support.WordSearchPlayer;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Races, repeats and faults: a move counts once, and an acknowledged one is never lost. */
@Tag("slow")
class ExactlyOnceTest {
    private final Stack stack = Stack.shared();
    private final WordSearchPlayer player = WordSearchPlayer.start(stack.api());
    private final String word = player.words().get(0);

    @AfterEach
    void heal() {
        stack.proxy().heal();
    }

    @Test
    void aMoveIsOneConsistentReadAndOneConditionalWrite() {
        List<DatabaseCall> calls = stack.callsOf(() -> player.type(word).ok());

        assertThat(calls).extracting(DatabaseCall::operation).containsExactly("GetItem", "PutItem");
        assertThat(calls.get(0).body().get("ConsistentRead").asBoolean()).isTrue();
        assertThat(calls.get(1).body().has("ConditionExpression")).isTrue();
    }

    @Test
    void onlyTheLastMoveChangesWhatTheIndexesHold() {
        WordSearchPlayer owner = WordSearchPlayer.start(stack.newPlayer());
        List<JsonNode> atStart = indexed(owner);

        owner.words().subList(0, 7).forEach(each -> owner.type(each).ok());
        assertThat(indexed(owner)).isEqualTo(atStart);

        owner.type(owner.words().get(7)).ok();
        assertThat(indexed(owner)).isNotEqualTo(atStart);
    }

    private static List<JsonNode> indexed(WordSearchPlayer player) {
        return Stream.of("owner", "started", "challenge", "rank", "format", "summary")
                .map(Items.game(player.id())::path)
                .toList();
    }

    @Test
    void racingGuessesEachCountOnce() {
        List<String> twice =
                Stream.concat(player.words().stream(), player.words().stream()).toList();

        List<JsonNode> replies = Crowd.each(twice, each -> player.type(each).ok());

        assertThat(replies)
                .filteredOn(reply -> reply.get("correct").asBoolean())
                .hasSize(8);
        assertThat(player.state().get("status").asText()).isEqualTo("completed");
    }

    @Test
    void aRepeatedKeyGetsItsOriginalVerdictAndTheCurrentState() {
        JsonNode first = player.withKey("a").type(word).ok();
        player.type(player.words().get(1)).ok();

        JsonNode again = player.withKey("a").type(word).ok();

        assertThat(again.get("correct").asBoolean()).isTrue();
        assertThat(again.get("cells")).isEqualTo(first.get("cells"));
        assertThat(again.get("score").asInt()).isEqualTo(2);
    }

    @Test
    void racingRepeatsOfOneKeyAreOneWrite() {
        List<JsonNode> replies = Crowd.each(
                Collections.nCopies(8, word),
                each -> player.withKey("a").type(each).ok());

        assertThat(replies).allMatch(reply -> reply.get("correct").asBoolean());
        assertThat(revision()).isOne();
    }

    @Test
    void aKeyCannotBeUsedForAnotherMoveOfTheSameGame() {
        player.withKey("a").type("QQQQ").ok();

        player.withKey("a").type(word).refused(400, "idempotency_key_reused");
        player.api().withKey("a").send("POST", player.path() + "/resign").refused(400, "idempotency_key_reused");
        player.api().withKey("a").post(player.path() + "/guess", "{ \"word\" : \"QQQQ\" }");
        WordSearchPlayer.start(stack.api()).withKey("a").type(word).ok();
    }

    @Test
    void aRepeatedCreationGivesOnePlayerOneGame() {
        Api owner = stack.newPlayer().withKey("new");

        List<String> ids = Crowd.each(
                Collections.nCopies(4, owner),
                each -> WordSearchPlayer.start(each).id());

        assertThat(ids).containsOnly(WordSearchPlayer.start(owner).id());
        assertThat(ids)
                .doesNotContain(
                        WordSearchPlayer.start(stack.newPlayer().withKey("new")).id());
        owner.send("POST", "/api/game/new", Map.of("category_id", 2)).refused(400, "idempotency_key_reused");
    }

    @ParameterizedTest
    @EnumSource(value = Fault.class, mode = EnumSource.Mode.EXCLUDE, names = "DENY")
    void aMoveCountsOnceWhateverBefallsItsWrite(Fault fault) {
        stack.proxy().spoilNext(DatabaseCall::isWrite, fault);

        assertThat(player.type(word).ok().get("correct").asBoolean()).isTrue();
        assertThat(player.state().get("score").asInt()).isOne();
        assertThat(revision()).isOne();
    }

    @ParameterizedTest
    @EnumSource(names = {"LOSE_REPLY", "ERROR_AFTER_WRITE"})
    void aGameIsMadeThoughItsWriteLosesItsReply(Fault fault) {
        stack.proxy().spoilNext(DatabaseCall::isWrite, fault);

        WordSearchPlayer made = WordSearchPlayer.start(stack.api());

        assertThat(made.state()).isEqualTo(made.game());
    }

    @ParameterizedTest
    @EnumSource(names = {"HANG_UP", "SILENCE", "THROTTLE"})
    void answers503WhileTheDatabaseIsDownAndWorksWhenItIsBack(Fault fault) {
        stack.proxy().spoil(call -> fault);
        Reply refusal = player.withKey("a").type(word);
        refusal.refused(503, "unavailable");
        assertThat(refusal.header("Retry-After")).isEqualTo("1");

        stack.proxy().heal();
        assertThat(player.withKey("a").type(word).ok().get("score").asInt()).isOne();
    }

    @Test
    void aMoveThatLandedUnacknowledgedIsRecognisedOnTheClientsRetry() {
        stack.proxy().spoil(call -> {
            if (call.isWrite()) {
                stack.proxy().spoil(later -> Fault.SERVER_ERROR);
            }
            return call.isWrite() ? Fault.LOSE_REPLY : Fault.NONE;
        });
        player.withKey("a").type(word).refused(503, "unavailable");

        stack.proxy().heal();
        assertThat(player.withKey("a").type(word).ok().get("correct").asBoolean())
                .isTrue();
        assertThat(revision()).isOne();
    }

    private int revision() {
        return Items.game(player.id()).at("/rev/N").asInt();
    }
}
