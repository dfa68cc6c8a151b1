package dev.wordyard.library.lists;

import dev.wordyard.engine.words.Word;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Anki's plain text export, whose first lines say how to read the rest. */
final class AnkiExport {
    private static final Pattern SETTING = Pattern.compile(
            "#(separator|html|tags|columns|deck|notetype|if matches|(?:guid|notetype|deck|tags) column):(.*)");
    private static final Pattern CLOZE = Pattern.compile("\\{\\{c\\d{1,3}::([^{}:]{1,200})(?:::[^{}]{0,200})?}}");
    private static final Map<String, Character> DELIMITERS = Map.of(
            "comma",
            ',',
            ",",
            ',',
            "semicolon",
            ';',
            ";",
            ';',
            "pipe",
            '|',
            "|",
            '|',
            "colon",
            ':',
            ":",
            ':',
            "space",
            ' ');

    private AnkiExport() {}

    static Optional<List<Row>> rows(List<Line> lines) {
        Map<String, String> settings = new HashMap<>();
        int start = 0;
        for (;
                start < lines.size()
                        && (lines.get(start).isBlank()
                                || lines.get(start).text().startsWith("#"));
                start++) {
            Matcher setting = SETTING.matcher(lines.get(start).text());
            if (setting.matches()) {
                settings.put(setting.group(1), setting.group(2).strip());
            }
        }
        if (settings.isEmpty()) {
            return Optional.empty();
        }
        List<Line> notes = lines.subList(start, lines.size());
        char delimiter = delimiter(settings.getOrDefault("separator", ""), notes);
        List<String> bookkeeping = Stream.of("guid", "notetype", "deck", "tags")
                .map(name -> settings.getOrDefault(name + " column", ""))
                .toList();
        return Optional.of(Csv.rows(notes, delimiter).stream()
                .map(row -> fields(row, bookkeeping))
                .map(AnkiExport::uncloze)
                .toList());
    }

    /** The declared one, unless a spreadsheet has since saved the file with its own. */
    private static char delimiter(String declared, List<Line> notes) {
        char named = DELIMITERS.getOrDefault(Word.lowerCase(declared), '\t');
        return Stream.of(named, '\t', ';', ',')
                .filter(candidate -> Shapes.share(
                                Csv.rows(notes, candidate),
                                row -> row.isBlank() || row.cells().size() > 1)
                        > 0.7)
                .findFirst()
                .orElse(named);
    }

    private static Row fields(Row row, List<String> bookkeeping) {
        return new Row(
                row.number(),
                IntStream.range(0, row.cells().size())
                        .filter(column -> !bookkeeping.contains(String.valueOf(column + 1)))
                        .mapToObj(row::cell)
                        .toList());
    }

    /** A cloze note's first gap is its term, and the sentence around the gap its clue. */
    private static Row uncloze(Row row) {
        Matcher gap = CLOZE.matcher(row.cell(0));
        if (!gap.find()) {
            return row;
        }
        String term = gap.group(1);
        return Row.of(row.number(), term, CLOZE.matcher(gap.replaceFirst("___")).replaceAll("$1"));
    }
}
