package dev.wordyard.library.lists;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Text in which no separator was found: one term to a line, unless the lines are too long for that. */
final class Unseparated {
    private static final int MAX_PHRASE_WORDS = 3;

    private Unseparated() {}

    /** @param content the text of those lines that are not blank and not titles */
    static List<Row> rows(List<Line> lines, List<String> content, Notes notes) {
        boolean oneLongLine = content.size() == 1 && isLong(content.get(0));
        if (Shapes.isProse(content) && !oneLongLine) {
            throw ListReader.notAList();
        }
        if (oneLongLine) {
            return wordByWord(lines, content.get(0), notes);
        }
        if (Shapes.share(content, Unseparated::isLong) > 0.6) {
            notes.addAboutList(Note.Kind.SPLIT_AT_SPACE, "");
            Set<String> entries = Set.copyOf(content);
            return lines.stream()
                    .map(line -> Row.of(
                            line.number(),
                            words(line, entries.contains(line.text().strip()) ? 2 : 1)))
                    .toList();
        }
        return lines.stream()
                .map(line -> Row.of(line.number(), line.text().strip().replaceFirst("[,;]$", "")))
                .toList();
    }

    private static boolean isLong(String text) {
        return Shapes.words(Annotations.without(text)) > MAX_PHRASE_WORDS;
    }

    private static List<Row> wordByWord(List<Line> lines, String text, Notes notes) {
        if (Shapes.hasFunctionWords(text)) {
            throw ListReader.notAList();
        }
        notes.addAboutList(Note.Kind.WORDS_OR_COLUMNS, text);
        return lines.stream()
                .flatMap(line -> spread(line, line.text().strip().equals(text) ? ListReader.MAX_ROWS : 1))
                .toList();
    }

    private static Stream<Row> spread(Line line, int most) {
        return Arrays.stream(words(line, most)).map(word -> Row.of(line.number(), word));
    }

    private static String[] words(Line line, int most) {
        return line.text().strip().split("\\s+", most);
    }
}
