package dev.wordyard.library.lists;

import static dev.wordyard.library.lists.Items.each;

import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.core.json.OmitIfEmpty;
import dev.wordyard.library.documents.DocumentReader;
import dev.wordyard.library.files.DecodedText;
import dev.wordyard.library.files.FileKind;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A file as the text that pasting it would give, for a table that is no word list, such as a class's roster.
 *
 * @param text a table's rows have tabs between their cells
 * @param sheets those of a workbook, of which the first was read
 */
public record FileLines(String text, @OmitIfEmpty List<String> sheets) implements JsonRecord {
    public FileLines {
        DocumentReader.checkLength(text);
    }

    public static FileLines of(String fileName, byte[] content, Optional<Charset> encoding) {
        FileKind kind = FileKind.of(fileName, content);
        return switch (kind) {
            case TEXT -> new FileLines(DecodedText.of(content, encoding).text(), List.of());
            case MARKDOWN -> ofMarked(DecodedText.of(content, encoding).text());
            case HTML, WORD, PDF ->
                ofMarked(DocumentReader.open(kind, content, encoding).lines());
            case EXCEL -> {
                Map<String, List<Row>> sheets = Workbook.sheets(content);
                List<Row> first = sheets.values().stream().findFirst().orElse(List.of());
                yield new FileLines(joined(each(first, Row::cells)), List.copyOf(sheets.keySet()));
            }
        };
    }

    private static FileLines ofMarked(String text) {
        DocumentReader.checkLength(text);
        return new FileLines(
                joined(each(Markup.lines(text), line -> List.of(line.text().split("\t", -1)))), List.of());
    }

    private static String joined(List<List<String>> rows) {
        return String.join("\n", each(rows, cells -> String.join("\t", each(cells, Markup::strip))));
    }
}
