package dev.wordyard.library.lists;

import static dev.wordyard.library.lists.Items.each;
import static dev.wordyard.library.lists.Items.share;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes the bullets and numbers off the start of lines. */
final class Markers {
    // Word's own bullets are private-use characters, and its second level is the letter o.
    private static final Pattern CERTAIN = Pattern.compile(
            "^\\s*+(?:[-*+–—>] ++(?:\\[[ xX]] )?|[-*+–—o§]\\t|[•◦▪▫‣⁃·●○■□☐☑✓✔➢➤►❖\\uF000-\\uF0FF]|\\p{So}\\uFE0F?(?= \\p{L})"
                    + "|[(\\\\]?\\d{1,4}\\\\?(?:\\.\\)|[.)])(?!\\d))\\s*+");
    // On a few lines it marks a suffix, such as "-ology".
    private static final Pattern HYPHEN = Pattern.compile("^\\s*+-(?=\\p{L})");
    // "E. coli" and "3 little pigs" start like items, so these count only where they run in order.
    private static final Pattern LETTERED = Pattern.compile("^\\s*+\\(?(\\p{L})[.)]\\s++");
    private static final Pattern COUNTED = Pattern.compile("^\\s*+[#№]?(\\d{1,3})(?: ?[-–—:,])?\\s++");

    private static final Pattern INNER = Pattern.compile(" {2}|\\t|>");

    private Markers() {}

    static List<Row> strip(List<Row> lines) {
        boolean hyphens = share(each(Row.nonBlank(lines), Row::text), HYPHEN.asPredicate()) > 0.5;
        List<Row> stripped = strip(hyphens ? strip(lines, HYPHEN) : lines, CERTAIN);
        for (Pattern marker : List.of(LETTERED, COUNTED)) {
            if (runsInOrder(stripped, marker)) {
                return strip(stripped, marker);
            }
        }
        return stripped;
    }

    private static List<Row> strip(List<Row> lines, Pattern marker) {
        return each(lines, line -> {
            Matcher found = marker.matcher(line.text());
            if (!found.lookingAt()) {
                return line;
            }
            Row rest = line.with(line.text().substring(found.end()));
            return rest.isHeader() || INNER.matcher(line.text()).lookingAt() ? rest : rest.as(Row.Role.ITEM);
        });
    }

    private static boolean runsInOrder(List<Row> lines, Pattern marker) {
        int steps = 0;
        int previous = -2;
        for (Row line : lines) {
            Matcher found = marker.matcher(line.text());
            if (found.lookingAt()) {
                String label = found.group(1);
                int value = marker == COUNTED ? Integer.parseInt(label) : label.codePointAt(0);
                steps += value == previous + 1 ? 1 : 0;
                previous = value;
            }
        }
        return steps > 0 && (steps + 1) * 2 >= Row.nonBlank(lines).size();
    }
}
