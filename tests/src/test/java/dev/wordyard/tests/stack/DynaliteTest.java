package dev.wordyard.tests.stack;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordyard.local.Dynalite;
import dev.wordyard.tests.support.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Each reason why the local database cannot start is named as itself. */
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
    void aDamagedFolder() throws IOException {
        Files.writeString(folder.resolve("CURRENT"), "cut short");

        assertThatThrownBy(() -> Dynalite.start(Project.ROOT, folder))
                .hasMessageStartingWith("The database in " + folder + " cannot be opened (Corruption: ");
    }
}
