package dev.wordyard.tests.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.games.store.GameStore;
import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.DatabaseCall;
import dev.wordyard.tests.support.Databases;
import dev.wordyard.tests.support.Items;
import dev.wordyard.tests.support.Reply;
import dev.wordyard.tests.support.Stack;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The totals behind a player's record and recent hangman games. */
class TotalsApiTest {
    private static final String ME = "/api/players/me";
    private static final String RECENT = "/api/hangman/recent";

    private final Stack stack = Stack.shared();
    private final Api player = stack.newPlayer();

    @Test
    void storedTotalsSayWhatTheWholeHistoryDoesHoweverLateGamesEnd() {
        SeededRandom random = SeededRandom.of(1);
        List<Challenger> open = new ArrayList<>();
        List<DatabaseCall> calls = stack.callsOf(() -> {
            for (int step = 0; step < 120; step++) {
                stack.clock().advance(Duration.ofMinutes(random.pick(List.of(1, 20, 59, 60, 66, 900))));
                if (open.isEmpty() || random.nextInt(20) < 11) {
                    open.add(Challenger.start(player, random.pick(List.of("wordle", "hangman"))));
                } else {
                    end(open.remove(random.nextInt(open.size())), random);
                }
                if (step % 7 == 0) {
                    player.get(ME);
                    player.get(RECENT);
                }
            }
        });
        open.subList(0, 3).forEach(game -> end(game, random));
        List<JsonNode> fromStored = List.of(player.get(ME + "?utcOffset=180"), player.get(RECENT));

        List<String> written = calls.stream()
                .map(call -> call.body().at("/Item/id/S").asText())
                .toList();
        assertThat(written)
                .anyMatch(id -> id.startsWith("late#"))
                .filteredOn(id -> id.startsWith("totals#profile"))
                .hasSizeGreaterThan(1);
        written.stream()
                .filter(id -> id.startsWith("totals#"))
                .forEach(new GameStore(Databases.DYNALITE.connect(), stack.clock())::delete);
        assertThat(List.of(player.get(ME + "?utcOffset=180"), player.get(RECENT)))
                .isEqualTo(fromStored);

        player.send("DELETE", ME).ok();
        assertThat(written).filteredOn(id -> id.contains("#")).allMatch(id -> Items.game(id) == null);
    }

    private void end(Challenger game, SeededRandom random) {
        if (game.game().get("type").asText().equals("wordle") && random.nextInt(3) > 0) {
            win(game);
        } else {
            game.giveUp();
        }
    }

    private void win(Challenger wordle) {
        player.post(
                wordle.path() + "/guess",
                Map.of(
                        "word",
                        Reply.parse(Items.game(wordle.id()).at("/state/S").asText())
                                .get("answer")));
    }

    @Test
    void wordleStatisticsCountWinsGuessesAndTheStreakOfWins() {
        for (char result : "wwlw".toCharArray()) {
            stack.clock().advance(Duration.ofMinutes(1));
            Challenger game = Challenger.start(player, "wordle");
            player.post(game.path() + "/hint");
            player.post(game.path() + "/guess", Map.of("word", "aahed"));
            if (result == 'w') {
                win(game);
            } else {
                game.giveUp();
            }
        }

        assertThat(player.get(ME).get("wordle")).isEqualTo(Reply.parse("""
                {"played": 4, "won": 3, "guesses": [0, 3, 0, 0, 0, 0], "winStreak": {"current": 1, "longest": 2}}"""));
    }

    @Test
    void theBestAtASetOfTermsCoversEveryGameWithThoseTerms() {
        String list = player.saveList(
                "Sky",
                Stream.of("aaa", "bbb", "ccc").map(term -> Map.of("term", term)).toList());
        Challenger first = new Challenger(player, player.post("/api/hangman", Map.of("listId", list)));
        player.post(first.path() + "/hint", Map.of("roundIndex", 0));
        int best = first.giveUp().get("score").asInt();
        stack.clock().advance(Duration.ofMinutes(1));

        int worse = new Challenger(player, player.post("/api/hangman", Map.of("listId", list)))
                .giveUp()
                .get("score")
                .asInt();

        assertThat(worse).isLessThan(best);
        assertThat(player.get(RECENT).findValues("bestScore"))
                .map(JsonNode::asInt)
                .containsExactly(best, best);
    }
}
