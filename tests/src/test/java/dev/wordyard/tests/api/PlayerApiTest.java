package dev.wordyard.tests.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.Crowd;
import dev.wordyard.tests.support.Reply;
import dev.wordyard.tests.support.Stack;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PlayerApiTest {
    private static final String ME = "/api/players/me";

    private final Stack stack = Stack.shared();
    private final Api player = stack.newPlayer();

    @Test
    void historyHoldsEveryGameAndHighScoresOnlyRankedOnes() {
        Challenger best = later(Challenger.start(player, "wordsearch").find(3));
        best.giveUp();
        Challenger worse = later(Challenger.start(player, "wordsearch").find(2));
        worse.giveUp();
        Challenger seeded = later(new Challenger(player, player.post("/api/game/new", Map.of("seed", 1))).findAll());
        Challenger open = Challenger.start(player, "hangman");

        JsonNode me = player.get(ME);

        assertThat(me.get("history").findValuesAsText("id"))
                .containsExactly(open.id(), seeded.id(), worse.id(), best.id());
        assertThat(me.get("history").findValuesAsText("status"))
                .containsExactly("playing", "finished", "gave_up", "gave_up");
        assertThat(me.get("resume").findValuesAsText("id")).containsExactly(open.id());
        assertThat(me.get("highScores").findValuesAsText("id")).containsExactly(best.id());
        assertThat(List.of(me.get("played").asInt(), me.get("finished").asInt()))
                .containsExactly(4, 1);
    }

    @Test
    void streaksCountConsecutiveDaysUntilOneIsMissed() {
        for (char day : "dd-gd-".toCharArray()) {
            stack.clock().advance(Duration.ofDays(1));
            if (day == 'd') {
                Challenger.join(player, Challenger.pathOf(player.get("/api/daily")), "Ada")
                        .findAll();
            } else if (day == 'g') {
                Challenger.start(player, "wordsearch").findAll();
            } else {
                Challenger.start(player, "wordle").giveUp();
            }
        }

        assertThat(player.get(ME).get("streaks")).isEqualTo(Reply.parse("""
                {"anyGame": {"current": 2, "longest": 2}, "dailyPuzzle": {"current": 1, "longest": 2}}"""));
        stack.clock().advance(Duration.ofDays(1));
        assertThat(player.get(ME).findValuesAsText("current")).containsOnly("0");
    }

    @Test
    void aStreakCountsThePlayersOwnDays() {
        try (Stack fromNoon = Stack.with(Map.of())) {
            Api traveller = fromNoon.newPlayer();
            for (int game = 0; game < 2; game++) {
                new Challenger(traveller, traveller.post("/api/game/new", Map.of("word_count", 1))).findAll();
                fromNoon.clock().advance(Duration.ofHours(10));
            }

            assertThat(traveller.get(ME).at("/streaks/anyGame/longest").asInt()).isEqualTo(1);
            assertThat(traveller
                            .get(ME + "?utcOffset=180")
                            .at("/streaks/anyGame/longest")
                            .asInt())
                    .isEqualTo(2);
            traveller.send("GET", ME + "?utcOffset=Moscow").refused(400, "invalid_field");
        }
    }

    @Test
    void anExportHoldsEverythingOnceAcrossItsPages() {
        ownOneOfEach();
        String chapter = "A cell is the smallest unit of life. ".repeat(9000).strip();
        List.of("Two", "Three").forEach(name -> player.post("/api/documents", Map.of("name", name, "text", chapter)));

        List<JsonNode> pages = pagesOf(player, ME + "/export");

        assertThat(pages).hasSize(2);
        assertThat(itemsOf(pages, "documents")
                        .map(document -> document.get("text").asText()))
                .hasSize(3)
                .contains(chapter);
        assertThat(itemsOf(pages, "lists")
                        .map(list -> list.at("/entries/0/term").asText()))
                .containsExactly("cat");
        assertThat(itemsOf(pages, "challenges")).hasSize(1);
        assertThat(itemsOf(pages, "games").map(game -> game.at("/state/type").asText()))
                .containsExactlyInAnyOrderElementsOf(Challenger.TYPES);
    }

    @Test
    void deletingTakesAllOfOnePlayersThingsAndNobodyElses() {
        String own = ownOneOfEach();
        Challenger guest = Challenger.join(stack.newPlayer(), own, "Guest");
        Api teacher = stack.newPlayer();
        String others = Challenger.set(teacher, "wordle");
        Challenger entry = Challenger.join(player, others, "Ada");

        assertThat(player.send("DELETE", ME).ok().get("done").asBoolean()).isTrue();

        assertThat(player.get(ME + "/export")).isNotEmpty().allMatch(JsonNode::isEmpty);
        player.send("GET", entry.path()).refused(404, "game_not_found");
        player.send("GET", own).refused(404, "challenge_not_found");
        assertThat(teacher.get(others + "/results").get("players").findValuesAsText("name"))
                .containsExactly("");
        assertThat(guest.api().get(guest.path()).get("status").asText()).isEqualTo("in_progress");
    }

    @Test
    void deletionsThatOverlapAllSucceed() {
        IntStream.range(0, 3).forEach(round -> ownOneOfEach());

        List<Reply> replies = Crowd.each(List.of(player, player, player), api -> api.send("DELETE", ME));

        assertThat(replies).allMatch(reply -> reply.ok().get("done").asBoolean());
        assertThat(player.get(ME + "/export")).allMatch(JsonNode::isEmpty);
    }

    @Test
    void everyRouteNeedsAToken() {
        stack.api().send("GET", ME).refused(401, "token_required");
        stack.api().send("GET", ME + "/export").refused(401, "token_required");
        stack.api().send("DELETE", ME).refused(401, "token_required");
    }

    private String ownOneOfEach() {
        player.post("/api/lists", Map.of("name", "Pets", "entries", List.of(Map.of("term", "cat"))));
        player.post("/api/documents", Map.of("name", "One", "text", "An atom is the smallest unit of an element."));
        Challenger.TYPES.forEach(type -> Challenger.start(player, type));
        return Challenger.set(player, "wordle");
    }

    private Challenger later(Challenger game) {
        stack.clock().advance(Duration.ofMinutes(1));
        return game;
    }

    static List<JsonNode> pagesOf(Api api, String path) {
        List<JsonNode> pages = new ArrayList<>(List.of(api.get(path)));
        while (pages.get(pages.size() - 1).has("next")) {
            pages.add(api.get(
                    path + "?after=" + pages.get(pages.size() - 1).get("next").asText()));
        }
        return pages;
    }

    static Stream<JsonNode> itemsOf(List<JsonNode> pages, String field) {
        return pages.stream().flatMap(page -> page.get(field).valueStream());
    }
}
