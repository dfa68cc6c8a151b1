package dev.wordyard.tests.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.Crowd;
import dev.wordyard.tests.support.DatabaseCall;
import dev.wordyard.tests.support.Databases;
import dev.wordyard.tests.support.Items;
import dev.wordyard.tests.support.Reply;
import dev.wordyard.tests.support.Stack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Dates, lateness, standings, and what a run of days may not repeat. Each test has a year of its own. */
@Tag("slow")
class DailyArchiveApiTest {
    /** A whole year takes a minute or two: ask for it with {@code -Ddays=365}. */
    private static final int DAYS = Integer.getInteger("days", 36);

    /** At noon UTC on 6 May, when it is already the 7th in Kiribati. */
    private static Stack in(int year) {
        Stack stack = Stack.with(Map.of());
        stack.clock().advance(Duration.between(stack.clock().instant(), Instant.parse(year + "-05-06T12:00:00Z")));
        return stack;
    }

    private static String daily(Stack stack, String type, Object date) {
        return Challenger.pathOf(stack.api().get("/api/daily?type=" + type + "&date=" + date));
    }

    @Test
    void aDateMayBeAsLateAsItIsAnywhere() {
        try (Stack stack = in(2051)) {
            assertThat(stack.api().get("/api/daily?date=2051-05-07").get("date").asText())
                    .isEqualTo("2051-05-07");
            assertThat(stack.api().get("/api/daily?date=2051-05-06"))
                    .isEqualTo(stack.api().get("/api/daily"));
            for (String date : List.of("2051-05-08", "2048-01-01", "2051-02-30", "tomorrow", "%2B12051-05-06")) {
                assertThat(stack.api().send("GET", "/api/daily?date=" + date).refused(400, "invalid_field"))
                        .startsWith("date");
            }
        }
    }

    @Test
    void aPuzzleBegunAfterThePlayersOwnMidnightIsUnrankedAndKeepsNoStreak() {
        try (Stack stack = in(2054)) {
            Api west = stack.newPlayer();
            Api east = stack.newPlayer();
            stack.clock().advance(Duration.ofHours(14));
            String sixth = daily(stack, "wordsearch", "2054-05-06");

            new Challenger(west, west.post(sixth + "/join", Map.of("name", "West", "utcOffset", -300))).findAll();
            new Challenger(east, east.post(sixth + "/join", Map.of("name", "East", "utcOffset", 180))).findAll();
            Challenger.join(west, daily(stack, "wordsearch", "2054-05-05"), "West")
                    .findAll();

            assertThat(west.get(sixth).get("leaderboard").findValuesAsText("name"))
                    .containsExactly("West");
            assertThat(east.get(sixth).has("standing")).isFalse();
            assertThat(east.get("/api/players/me")
                            .at("/streaks/dailyPuzzle/longest")
                            .asInt())
                    .isZero();
            assertThat(west.get("/api/players/me?utcOffset=-300")
                            .at("/streaks/dailyPuzzle/current")
                            .asInt())
                    .isOne();
            assertThat(west.get("/api/players/me/dailies?type=wordsearch&month=2054-05")
                            .get("games")
                            .valueStream()
                            .map(game -> game.get("date").asText() + " " + game.get("ranked")))
                    .containsExactly("2054-05-05 false", "2054-05-06 true");
        }
    }

    @Test
    void aPlayerStandsAmongAllOfTheDaysPlayersAtAFixedCost() {
        try (Stack stack = in(2057)) {
            String daily = daily(stack, "wordsearch", "2057-05-06");
            Challenger middling =
                    Challenger.join(stack.newPlayer(), daily, "Ada").find(1);
            assertThat(middling.api().get(daily).has("standing")).isFalse();
            middling.giveUp();
            assertThat(middling.api().get(daily).get("standing"))
                    .hasToString("{\"rank\":1,\"players\":1,\"exact\":true}");

            List<Integer> bytesRead = new ArrayList<>();
            for (int found : List.of(2, 0)) {
                Stream.generate(stack::newPlayer)
                        .limit(26)
                        .forEach(player -> Challenger.join(player, daily, "Bob")
                                .find(found)
                                .giveUp());
                bytesRead.add(stack.callsOf(() -> middling.api().get(daily)).stream()
                        .mapToInt(Items::bytesReadBy)
                        .sum());
            }

            assertThat(middling.api().get(daily).get("standing"))
                    .hasToString("{\"rank\":27,\"players\":53,\"exact\":true}");
            assertThat(bytesRead.get(1)).isLessThan(bytesRead.get(0) + 20);
        }
    }

    @Test
    void dailiesDrawnInAnyOrderRepeatNoWordleAnswerAndNoClueWithinThirtyDays() {
        try (Stack stack = in(2061)) {
            List<LocalDate> days = LocalDate.parse("2061-05-07")
                    .minusDays(DAYS)
                    .datesUntil(LocalDate.parse("2061-05-07"))
                    .toList();
            Map<LocalDate, JsonNode> wordles = draw(stack, "wordle", days);
            Map<LocalDate, JsonNode> minis = draw(stack, "crossword", days);

            assertThat(wordles.values().stream()
                            .map(puzzle -> puzzle.get("answer").asText()))
                    .hasSize(DAYS)
                    .doesNotHaveDuplicates();
            Map<String, LocalDate> lastSeen = new HashMap<>();
            minis.forEach((day, mini) -> {
                assertThat(mini.get("size").asInt()).isEqualTo(5);
                assertThat(mini.get("words"))
                        .hasSize(10)
                        .allSatisfy(word -> assertThat(Optional.ofNullable(
                                                lastSeen.put(word.get(1).asText(), day))
                                        .orElse(LocalDate.MIN))
                                .isBefore(day.minusDays(30)));
            });
        }
    }

    /** The stored puzzles, asked for four neighbouring days at a time. */
    private static Map<LocalDate, JsonNode> draw(Stack stack, String type, List<LocalDate> days) {
        List<DatabaseCall> calls = stack.callsOf(() -> SeededRandom.of(1)
                .shuffled(IntStream.iterate(0, start -> start < days.size(), start -> start + 4)
                        .boxed()
                        .toList())
                .forEach(start -> Crowd.each(
                        days.subList(start, Math.min(days.size(), start + 4)), day -> daily(stack, type, day))));
        Map<LocalDate, JsonNode> puzzles = new TreeMap<>();
        Items.leftBy(calls).stream()
                .filter(item -> item.has("puzzle"))
                .forEach(item -> puzzles.put(
                        LocalDate.parse(Reply.parse(item.at("/details/S").asText())
                                .get("source")
                                .asText()),
                        Reply.parse(item.at("/puzzle/S").asText())));
        assertThat(puzzles.keySet()).containsExactlyElementsOf(days);
        return puzzles;
    }

    @Test
    void aWordBankThatIsUsedUpStartsAgain(@TempDir Path folder) throws IOException {
        List<String> answers = List.of("apple", "bread", "chair", "dream");
        Files.write(Files.createDirectory(folder.resolve("en-5")).resolve("answers.txt"), answers);
        Files.write(folder.resolve("en-5/guesses.txt"), answers);
        try (Stack stack = Stack.on(Databases.MOTO.endpoint(), Map.of("WORD_BANKS", folder.toString()))) {
            List<String> drawn = IntStream.rangeClosed(1, 7)
                    .mapToObj(
                            day -> Challenger.join(stack.newPlayer(), daily(stack, "wordle", "2026-03-0" + day), "Ada")
                                    .giveUp()
                                    .get("answer")
                                    .asText()
                                    .toLowerCase(Locale.ROOT))
                    .toList();

            assertThat(drawn.subList(0, 4)).containsExactlyInAnyOrderElementsOf(answers);
            assertThat(IntStream.range(1, 7)).allMatch(day -> !drawn.get(day).equals(drawn.get(day - 1)));
        }
    }
}
