package dev.wordyard.library.lists;

import static dev.wordyard.library.lists.Items.below;
import static dev.wordyard.library.lists.Items.each;
import static dev.wordyard.library.lists.Items.share;
import static dev.wordyard.library.lists.Items.where;

import dev.wordyard.engine.words.Word;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Text whose first lines say how to read the rest: Excel's {@code sep=;}, and Anki's {@code #separator:tab}. */
final class Export {
    private static final Pattern EXCEL = Pattern.compile("\"?sep=([^\"])\"?[\\s,;]*+", Pattern.CASE_INSENSITIVE);
    private static final Pattern ANKI = Pattern.compile(
            "#(separator|html|tags|columns|deck|notetype|if matches|(?:guid|notetype|deck|tags) column):(.*)");
    private static final Pattern CLOZE = Pattern.compile("\\{\\{c\\d{1,3}::([^{}:]{1,200})(?:::[^{}]{0,200})?}}");
    private static final Map<String, String> SIGNS =
            Map.of("tab", "\t", "comma", ",", "semicolon", ";", "pipe", "|", "colon", ":", "space", " ");

    private Export() {}

    /** @param typed reads the lines below the settings, when the user chose a separator that no export writes */
    static Optional<Table> table(List<Row> lines, Optional<Splitter> chosen, Function<List<Row>, Table> typed) {
        Map<String, String> settings = new HashMap<>();
        int start = 0;
        for (; start < lines.size(); start++) {
            String line = lines.get(start).text();
            Matcher excel = EXCEL.matcher(line);
            Matcher anki = ANKI.matcher(line);
            if (excel.matches()) {
                settings.put("separator", excel.group(1));
            } else if (anki.matches()) {
                settings.put(anki.group(1), anki.group(2).strip());
            } else if (!line.isBlank() && !line.startsWith("#")) {
                break;
            }
        }
        if (settings.isEmpty()) {
            return Optional.empty();
        }
        List<Row> notes = new ArrayList<>(lines.subList(start, lines.size()));
        if (chosen.isPresent() && !Separator.delimiters().contains(chosen.get())) {
            return Optional.of(typed.apply(notes));
        }
        char sign = chosen.map(separator -> ((Separator) separator).sign)
                .orElseGet(() -> sign(settings.getOrDefault("separator", ""), notes));
        if (settings.containsKey("columns")) {
            notes.add(0, new Row(0, List.of(settings.get("columns")), Row.Role.HEADER));
        }
        List<String> bookkeeping =
                each(List.of("guid", "notetype", "deck", "tags"), name -> settings.getOrDefault(name + " column", ""));
        Predicate<Integer> isField = column -> !bookkeeping.contains(String.valueOf(column + 1));
        List<Row> rows = each(
                Csv.rows(notes, sign),
                row -> uncloze(row.with(each(where(below(row.cells().size()), isField), row::cell))));
        Optional<Separator> named = where(Separator.delimiters(), known -> known.sign == sign).stream()
                .findFirst();
        return Optional.of(new Table(rows, chosen.or(() -> named)));
    }

    /** The declared one, unless a spreadsheet has since saved the file with its own. */
    private static char sign(String declared, List<Row> notes) {
        char named = SIGNS.getOrDefault(Word.lowerCase(declared), declared.matches("[^\"]") ? declared : "\t")
                .charAt(0);
        return Stream.of(named, '\t', ';', ',')
                .filter(sign -> share(
                                Row.nonBlank(Csv.rows(notes, sign)),
                                row -> row.cells().size() > 1)
                        > 0.7)
                .findFirst()
                .orElse(named);
    }

    /** A cloze note's first gap is its term, and the sentence around the gap its clue. */
    private static Row uncloze(Row row) {
        Matcher gap = CLOZE.matcher(row.text());
        return gap.find()
                ? row.with(gap.group(1), CLOZE.matcher(gap.replaceFirst("___")).replaceAll("$1"))
                : row;
    }
}
