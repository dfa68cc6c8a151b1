package dev.wordyard.library.lists;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordyard.library.Samples;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class FileLinesTest {
    private static final List<String> ROWS = List.of("First\tLast\tID", "Ada\tKing\t7", "Ada\tKing\t8");

    @Test
    void everyKindOfTableKeepsItsColumnsAndRepeats() throws IOException {
        String html =
                "<table><tr><th>First<th>Last<th>ID<tr><td><b>Ada</b><td>King<td>7<tr><td>Ada<td>King<td>8</table>";
        String markdown = "| First | Last | ID |\n|---|---|---|\n| **Ada** | King | 7 |\n| Ada | King | 8 |\n";
        Map<String, byte[]> files = Map.of(
                "a.txt", String.join("\r\n", ROWS).getBytes(UTF_8),
                "a.html", html.getBytes(UTF_8),
                "a.md", markdown.getBytes(UTF_8),
                "a.xlsx", Samples.xlsx(String.join("\n", ROWS).replace('\t', '|'), "Another|sheet"),
                "a.pdf",
                        Samples.bytesOf(Samples.pdfTable(ROWS.stream()
                                .map(row -> List.of(row.split("\t", -1)))
                                .toList())));

        files.forEach((name, content) -> assertThat(FileLines.of(name, content, Optional.empty())
                        .text()
                        .lines()
                        .filter(line -> !line.isBlank()))
                .as(name)
                .containsExactlyElementsOf(ROWS));
    }
}
