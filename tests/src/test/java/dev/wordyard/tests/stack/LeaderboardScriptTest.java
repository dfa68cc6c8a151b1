package dev.wordyard.tests.stack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordyard.local.operator.LeaderboardCommand;
import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.Databases;
import dev.wordyard.tests.support.Programs;
import dev.wordyard.tests.support.Programs.Ended;
import dev.wordyard.tests.support.Project;
import dev.wordyard.tests.support.Stack;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class LeaderboardScriptTest {
    private static Ended leaderboard(String... arguments) throws IOException {
        ProcessBuilder command = Programs.command(
                "java",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                LeaderboardCommand.class.getName(),
                Project.ROOT.toString(),
                "--dynamodb=" + Databases.DYNALITE.endpoint());
        command.command().addAll(List.of(arguments));
        return Programs.run(command);
    }

    @Test
    void removesAnEntryFromADailyPuzzle() throws IOException {
        Api player = Stack.shared().newPlayer();
        String id =
                player.get("/api/daily?type=wrdler&date=2026-01-02").get("id").asText();
        try (Stack then = Stack.with(Map.of())) {
            then.clock().advance(Duration.between(then.clock().instant(), Instant.parse("2026-01-02T12:00:00Z")));
            Api spammer = then.newPlayer();
            spammer.post(
                    Api.pathOf(spammer.post("/api/challenges/" + id + "/join", Map.of("name", "Buy now"))) + "/resign");
        }

        String listed = leaderboard("list", id).output();
        String entry = listed.replaceFirst("(?s).*?([0-9a-f-]{36}).*", "$1");

        assertThat(listed).contains("Buy now");
        assertThat(leaderboard("remove", id, entry).status()).isZero();
        assertThat(player.get("/api/challenges/" + id).get("leaderboard")).isEmpty();
    }
}
