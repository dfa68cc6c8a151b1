package dev.wordyard.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The engine must answer alike on every JDK and processor, which no test of its output can show on just one. */
class PortabilityTest {
    /** The word boundary stopped seeing Cyrillic letters in Java 19, and grapheme clusters follow Unicode's version. */
    @Test
    void noPatternChangesItsMeaningBetweenJavaVersions() throws IOException {
        assertNoSourceLineHas("\\\\[bBX]");
    }

    /** Unlike those of StrictMath, these may round differently from one processor to another. */
    @Test
    void noResultRestsOnAnInexactFunction() throws IOException {
        assertNoSourceLineHas("(?<!Strict)Math[.:]+(log|exp|pow|sin|cos|tan|cbrt|hypot)");
    }

    private static void assertNoSourceLineHas(String regex) throws IOException {
        Pattern forbidden = Pattern.compile(regex);
        try (Stream<Path> tree = Files.walk(Path.of("src/main"))) {
            List<Path> files = tree.filter(Files::isRegularFile).toList();
            assertThat(files).isNotEmpty();
            for (Path file : files) {
                assertThat(Files.readAllLines(file).stream()
                                .filter(line -> !line.strip().startsWith("//"))
                                .filter(forbidden.asPredicate()))
                        .as("%s", file)
                        .isEmpty();
            }
        }
    }
}
