package dev.wordyard.tests.stack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.Databases;
import dev.wordyard.tests.support.Programs;
import dev.wordyard.tests.support.Programs.Ended;
import dev.wordyard.tests.support.Project;
import dev.wordyard.tests.support.Stack;
import dev.wordyard.tests.support.WordSearchPlayer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** scripts/run as a developer meets it. */
@Timeout(300)
@Tag("slow")
class RunScriptTest {
    private final Path data = Project.scratch("run with spaces ");

    @Test
    void killingEverythingLosesNoAcknowledgedMoveAndCtrlCLeavesNoProcess() {
        WordSearchPlayer before;
        try (RunningCopy first = RunningCopy.start("--data", data.toString())) {
            before = WordSearchPlayer.start(first.api());
            before.words().subList(0, 5).forEach(word -> before.type(word).ok());
            first.processes().forEach(ProcessHandle::destroyForcibly);
        }
        try (RunningCopy second = RunningCopy.start("--data", data.toString())) {
            assertThat(second.api().get(before.path()).get("score").asInt()).isEqualTo(5);
            assertThat(second.api().send("GET", "/ru/game").text()).contains("<html");
            assertThat(refusal("--port", "0", "--data", data.toString())).startsWith("Another Wordyard is using");

            second.terminate();
            assertThat(second.processes()).hasSize(2).noneMatch(ProcessHandle::isAlive);
        }
    }

    @Test
    void usesTheDatabaseThatItIsGiven() {
        String endpoint = Databases.DYNALITE.endpoint().toString();
        try (RunningCopy copy = RunningCopy.start("--data", data.toString(), "--dynamodb", endpoint)) {
            WordSearchPlayer player = WordSearchPlayer.start(copy.api().newPlayer());

            assertThat(copy.processes()).hasSize(1);
            assertThat(new Api(Stack.shared().address(), player.api().headers(), () -> {}).get(player.path()))
                    .isEqualTo(player.game());
        }
    }

    @Test
    void explainsInOneLineWhyItCannotStart() {
        String busy = Integer.toString(Stack.shared().address().getPort());

        assertThat(refusal("--port", busy)).startsWith("Port " + busy + " is in use.");
        assertThat(refusal("--port", "many")).startsWith("--port must be a number");
        assertThat(refusal("--colour")).startsWith("Unknown flag --colour.");
    }

    @Test
    void namesAMissingPrerequisite() throws IOException {
        for (String tool : new String[] {"bash", "dirname"}) {
            Files.createSymbolicLink(
                    data.resolve(tool), Path.of(Programs.output("which", tool).strip()));
        }
        ProcessBuilder withoutJava = RunningCopy.command();
        withoutJava.environment().putAll(Map.of("PATH", data.toString()));

        assertThat(Programs.run(withoutJava))
                .isEqualTo(new Ended(1, "Wordyard needs Java 17 or later, and java is not on PATH.\n"));
    }

    private static String refusal(String... flags) {
        Ended ended = Programs.run(RunningCopy.command(flags));
        assertThat(ended.status()).isOne();
        assertThat(ended.output()).hasLineCount(1);
        return ended.output();
    }
}
