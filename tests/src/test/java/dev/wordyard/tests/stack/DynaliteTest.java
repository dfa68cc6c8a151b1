package dev.wordyard.tests.stack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordyard.local.Dynalite;
import dev.wordyard.local.RestartingDynalite;
import dev.wordyard.local.Tables;
import dev.wordyard.tests.support.Project;
import dev.wordyard.tests.support.Stack;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The local database names each reason why it cannot start, and once started it stays up. */
class DynaliteTest {
    private final Path folder = Project.scratch("dynalite");

    @Test
    void aFolderOrAPortInUse() {
        try (Dynalite running = Dynalite.start(Project.ROOT, folder)) {
            assertThatThrownBy(() -> Dynalite.start(Project.ROOT, folder))
                    .hasMessageStartingWith("Another Wordyard is using " + folder + ".");

            int port = running.endpoint().getPort();
            assertThatThrownBy(() -> Dynalite.start(Project.ROOT, Project.scratch("dynalite"), "127.0.0.1", port))
                    .hasMessageContaining("address already in use 127.0.0.1:" + port);
        }
    }

    @Test
    void aCallerWhoHangsUpInMidRequest() throws IOException {
        try (Dynalite running = Dynalite.start(Project.ROOT, folder)) {
            URI endpoint = running.endpoint();
            try (Socket caller = new Socket(endpoint.getHost(), endpoint.getPort())) {
                caller.getOutputStream()
                        .write("POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 99\r\n\r\n{".getBytes(UTF_8));
                caller.shutdownOutput();
                caller.getInputStream().readAllBytes();
            }

            Tables.createMissing(Project.TEMPLATE, endpoint);

            assertThat(running.process().isAlive()).isTrue();
        }
    }

    @Test
    @Timeout(60)
    void aDatabaseThatDiesComesBackWithItsGames() {
        try (RestartingDynalite database = new RestartingDynalite(Project.ROOT, folder, "127.0.0.1", 0);
                Stack stack = Stack.on(database.endpoint(), Map.of())) {
            Tables.createMissing(Project.TEMPLATE, database.endpoint());
            String game =
                    "/api/game/" + stack.api().post("/api/game/new").get("id").asText();

            ProcessHandle first = database.process();
            first.destroyForcibly();
            while (database.process().equals(first) && !Thread.currentThread().isInterrupted()) {
                LockSupport.parkNanos(20_000_000);
            }

            stack.api().get(game);
        }
    }

    @Test
    void aDamagedFolder() throws IOException {
        Files.writeString(folder.resolve("CURRENT"), "cut short");

        assertThatThrownBy(() -> Dynalite.start(Project.ROOT, folder))
                .hasMessageStartingWith("The database in " + folder + " cannot be opened (Corruption: ");
    }
}
