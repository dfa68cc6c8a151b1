package dev.wordyard.tests.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** Runs other programs in the project's folder. */
public final class Programs {
    /** The exit status, and the output and errors together. */
    public record Ended(int status, String output) {}

    private Programs() {}

    public static ProcessBuilder command(String... words) {
        return new ProcessBuilder(words).directory(Project.ROOT.toFile()).redirectErrorStream(true);
    }

    public static Ended run(ProcessBuilder command) {
        try {
            Process process = command.start();
            process.getOutputStream().close();
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            return new Ended(process.onExit().join().exitValue(), output);
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
    }

    /** Asserts success, and gives what the program printed. */
    public static String output(String... words) {
        Ended ended = run(command(words).redirectErrorStream(false).redirectError(ProcessBuilder.Redirect.INHERIT));
        assertThat(ended.status())
                .as("%s printed: %s", words[0], ended.output())
                .isZero();
        return ended.output();
    }
}
