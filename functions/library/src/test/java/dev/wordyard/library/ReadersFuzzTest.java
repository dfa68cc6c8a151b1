package dev.wordyard.library;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.wordyard.core.Limits;
import dev.wordyard.engine.words.Word;
import dev.wordyard.library.files.Unreadable;
import dev.wordyard.library.lists.Choices;
import dev.wordyard.library.lists.ListReader;
import dev.wordyard.library.lists.ParsedList;
import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Whatever the input, a reader gives a sound result or a named refusal.
 *
 * <p>An ordinary run replays the files in ReadersFuzzTestInputs. See docs/lists.md for fuzzing anew.
 */
class ReadersFuzzTest {
    private static final Path INPUTS = Path.of("src/test/resources/dev/wordyard/library/ReadersFuzzTestInputs");

    /** Jazzer's agent would slow every other test, so it starts only on request. */
    @Retention(RetentionPolicy.RUNTIME)
    @FuzzTest(maxDuration = "60s")
    @EnabledIfEnvironmentVariable(named = "JAZZER_FUZZ", matches = "1")
    private @interface Fuzz {}

    static List<Path> inputs() throws IOException {
        try (Stream<Path> files = Files.walk(INPUTS)) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("inputs")
    void replay(Path input) throws IOException {
        byte[] content = Files.readAllBytes(input);
        listFile(content);
        officeParts(content);
        documentFile(content);
    }

    /** The replay alone would pass if every input were refused. */
    @ParameterizedTest
    @CsvSource({
        "anki.txt,ebb",
        "cards.txt,slack",
        "columns.txt,yak",
        "excel.csv,ebb",
        "labelled.txt,fox",
        "moodle.xml,ebb",
        "typed.txt,flood",
        "words.json,slack",
        "words.txt,Tides"
    })
    void aListSeedIsRead(String name, String term) throws IOException {
        byte[] content = Files.readAllBytes(INPUTS.resolve("listFile").resolve(name));

        assertThat(ListReader.read("list.txt", content, Choices.NONE).entries())
                .extracting(entry -> entry.term().display())
                .contains(term);
    }

    @Test
    void theOtherSeedsAreRead() throws IOException {
        byte[] sheet = Files.readAllBytes(INPUTS.resolve("officeParts/sheet.xml"));
        byte[] workbook = Samples.withPart(Samples.xlsx("ebb|out"), "xl/worksheets/sheet1.xml", sheet);
        byte[] table = Samples.docx(Files.readString(INPUTS.resolve("officeParts/table.xml")));

        assertThat(ListReader.read("list.xlsx", workbook, Choices.NONE).entries())
                .isNotEmpty();
        assertThat(StudyText.of("notes.docx", table, Optional.empty())).isNotBlank();
        for (String name : List.of("notes.md", "page.pdf")) {
            assertThat(StudyText.of(
                            name,
                            Files.readAllBytes(INPUTS.resolve("documentFile").resolve(name)),
                            Optional.empty()))
                    .isNotBlank();
        }
    }

    @Fuzz
    void listFile(byte[] content) {
        checkList(() -> ListReader.read("list.txt", content, Choices.NONE));
    }

    /** The fuzzer cannot make a valid archive, so it fills in the XML of one. */
    @Fuzz
    void officeParts(byte[] xml) throws IOException {
        checkDocument(() -> StudyText.of("notes.docx", Samples.docx(new String(xml, UTF_8)), Optional.empty()));
        byte[] workbook = Samples.withPart(Samples.xlsx("ebb|out"), "xl/worksheets/sheet1.xml", xml);
        checkList(() -> ListReader.read("list.xlsx", workbook, Choices.NONE));
    }

    @Fuzz
    void documentFile(byte[] content) {
        for (String name : new String[] {"notes.txt", "notes.md", "notes.html"}) {
            checkDocument(() -> StudyText.of(name, content, Optional.empty()));
        }
    }

    private static void checkList(Supplier<ParsedList> reading) {
        try {
            ParsedList list = reading.get().withinLimit();
            assertThat(list.entries())
                    .hasSizeBetween(1, Limits.ENTRIES_PER_LIST)
                    .allMatch(entry -> entry.term().length() > 0);
            assertThat(list.notes()).allMatch(note -> !note.message().contains("\n"));
        } catch (Unreadable refusal) {
            assertThat(refusal.sentence()).endsWith(".");
        }
    }

    private static void checkDocument(Supplier<String> reading) {
        try {
            assertThat(reading.get().split("\n\n", -1))
                    .allMatch(paragraph -> !paragraph.isEmpty() && paragraph.equals(Word.tidy(paragraph)));
        } catch (Unreadable refusal) {
            assertThat(refusal.sentence()).endsWith(".");
        }
    }
}
