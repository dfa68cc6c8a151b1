package dev.wordyard.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordyard.engine.words.WordData;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A program written against the release must keep working, so its record is never edited. Additions are free. */
class ReleasedApiTest {
    @Test
    void everyReleasedTypeAndMemberIsStillThere() throws Exception {
        List<String> missing = new ArrayList<>(Files.readAllLines(Path.of("src/test/resources/public-api-1.0.0.txt")));
        assertThat(missing).isNotEmpty();

        missing.removeAll(PublicApi.of(Path.of("target/classes")));

        assertThat(missing).as("released, and now removed or changed").isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "banks/en-5/answers.txt, crane",
        "wrdler/ru-classic.txt, город",
        "categories/index.tsv, '101\tru\tживотные\tru/animals.tsv'",
        "offensive/en.txt, 2g1c",
        "offensive/roots.txt, ^PIZD",
        "offensive/also-names.txt, DICK"
    })
    void releasedDataPathsStillRead(String path, String line) {
        assertThat(WordData.lines(path)).contains(line);
    }

    @ParameterizedTest
    @CsvSource({"terms/ru/cues.txt, ru/terms/cues.txt", "categories/en/food.tsv, en/categories/food.tsv"})
    void aMovedFileReadsAlikeByBothPaths(String released, String current) {
        assertThat(WordData.lines(released)).isNotEmpty().isEqualTo(WordData.lines(current));
    }
}
