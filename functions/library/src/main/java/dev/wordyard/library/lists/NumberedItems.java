package dev.wordyard.library.lists;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Numbered items that share lines, as in a spelling list printed in two columns. */
final class NumberedItems {
    private static final Pattern NUMBER = Pattern.compile("\\s*+(\\d{1,3})[.)]\\s++(?=\\S)");
    private static final Pattern BEFORE_A_NUMBER = Pattern.compile("[,;]?\\s(?=\\d{1,3}[.)]\\s)");
    /** One number within a line may be a definition's own, as in "It comes after 2. It is odd". */
    private static final int FEWEST_WITHIN_LINES = 2;

    private NumberedItems() {}

    /** One item to a line and in their order, when the numbers make an unbroken run. Otherwise the lines as given. */
    static List<Line> apart(List<Line> lines) {
        List<Line> titles = lines.stream()
                .takeWhile(line -> !NUMBER.matcher(line.text()).lookingAt())
                .toList();
        List<Line> numbered = lines.stream()
                .skip(titles.size())
                .filter(line -> !line.isBlank())
                .toList();
        SortedMap<Integer, Line> items = new TreeMap<>();
        for (Line line : numbered) {
            for (String item : BEFORE_A_NUMBER.split(line.text().strip(), ListReader.MAX_ROWS)) {
                Matcher number = NUMBER.matcher(item);
                if (!number.lookingAt()
                        || items.put(Integer.parseInt(number.group(1)), line.with(item.strip())) != null) {
                    return lines;
                }
            }
        }
        if (items.size() < numbered.size() + FEWEST_WITHIN_LINES
                || items.lastKey() - items.firstKey() >= items.size()) {
            return lines;
        }
        List<Line> apart = new ArrayList<>(titles);
        apart.addAll(items.values());
        return apart;
    }
}
