package dev.wordyard.tests.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordyard.dynamo.Database;
import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.games.store.GameStore;
import dev.wordyard.local.Dynalite;
import dev.wordyard.local.Tables;
import dev.wordyard.tests.support.Crowd;
import dev.wordyard.tests.support.DatabaseProxy.Fault;
import dev.wordyard.tests.support.Project;
import dev.wordyard.tests.support.Reply;
import dev.wordyard.tests.support.Stack;
import dev.wordyard.tests.support.WordSearchPlayer;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Players race in pairs on their games while a tenth of the database's calls go wrong, and twice it is killed.
 * {@code scripts/bench faults} runs this at full size.
 */
@Tag("slow")
class FaultStormTest {
    private static final int PLAYERS = Integer.getInteger("storm.players", 40);
    private static final int MOVES = Integer.getInteger("storm.moves", 800);
    private static final int MOVES_EACH = MOVES / PLAYERS;
    private static final List<Fault> FAULTS = Stream.of(Fault.values())
            .filter(fault -> fault != Fault.NONE && fault != Fault.DENY)
            .toList();

    private final Path data = Project.scratch("storm");
    private final SeededRandom random = SeededRandom.of(1);
    private final AtomicInteger acknowledged = new AtomicInteger();
    private final AtomicInteger retried = new AtomicInteger();
    private final AtomicInteger spoiled = new AtomicInteger();
    private volatile Dynalite database = Dynalite.start(Project.ROOT, data);

    @Test
    void noAcknowledgedMoveIsLostOrDoubled() {
        URI endpoint = database.endpoint();
        Tables.createMissing(Project.TEMPLATE, endpoint);
        try (Stack stack = Stack.on(endpoint, Map.of())) {
            List<WordSearchPlayer> games = Stream.generate(() -> WordSearchPlayer.start(stack.api()))
                    .limit(PLAYERS / 2)
                    .toList();
            stack.proxy().spoil(call -> nextFault());

            List<Long> finds = Crowd.each(
                    IntStream.range(0, PLAYERS).boxed().toList(), player -> play(player, games.get(player / 2)));

            stack.proxy().heal();
            GameStore store =
                    new GameStore(new Database(Tables.settingsFor(Project.TEMPLATE, endpoint)), stack.clock());
            for (int game = 0; game < games.size(); game++) {
                // Every move with a key is one write, so the revision counts the moves that were played.
                assertThat(store.find(games.get(game).id()).orElseThrow().revision())
                        .isEqualTo(2 * MOVES_EACH);
                assertThat(games.get(game).state().get("score").asLong())
                        .isEqualTo(8)
                        .isEqualTo(finds.get(2 * game) + finds.get(2 * game + 1));
            }
            System.out.printf(
                    "%d players, %s moves, %s spoiled calls, 2 restarts, %s replies of 503: none lost or doubled%n",
                    PLAYERS, acknowledged, spoiled, retried);
        } finally {
            database.close();
        }
    }

    private synchronized Fault nextFault() {
        if (random.nextInt(10) > 0) {
            return Fault.NONE;
        }
        spoiled.incrementAndGet();
        return random.pick(FAULTS);
    }

    /** Tries each word once among many misses, and gives how many it was the first to find. */
    private long play(int player, WordSearchPlayer game) {
        int gap = MOVES_EACH / game.words().size();
        return IntStream.range(0, MOVES_EACH)
                .mapToObj(move -> {
                    boolean aimed = move % gap == 0 && move / gap < game.words().size();
                    return insist(
                            game.withKey(player + "/" + move),
                            aimed ? game.words().get(move / gap) : "QQQ");
                })
                .filter(reply -> reply.get("correct").asBoolean())
                .count();
    }

    private JsonNode insist(WordSearchPlayer game, String word) {
        Reply reply = game.type(word);
        for (int tries = 0; reply.status() == 503 && tries < 20; tries++) {
            retried.incrementAndGet();
            LockSupport.parkNanos(Duration.ofSeconds(Long.parseLong(reply.header("Retry-After")))
                    .toNanos());
            reply = game.type(word);
        }
        int count = acknowledged.incrementAndGet();
        if (count == MOVES / 3 || count == 2 * MOVES / 3) {
            killAndRestartDatabase();
        }
        return reply.ok();
    }

    private void killAndRestartDatabase() {
        database.process().destroyForcibly();
        database.process().onExit().join();
        database = Dynalite.start(
                Project.ROOT, data, "127.0.0.1", database.endpoint().getPort());
    }
}
