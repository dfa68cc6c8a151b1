package dev.wordyard.library.documents;

import dev.wordyard.engine.words.Word;
import dev.wordyard.library.documents.Reflow.SetLine;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads from the places of a PDF's lines which are running heads, which are headings, and where paragraphs start. */
final class PdfLayout {
    private static final int EDGE_LINES = 2;
    private static final int NEIGHBOURS = 8;
    private static final Pattern PAGE_NUMBER = Pattern.compile(
            "(?iu)[-– ]{0,3}(page |p\\. ?|стр\\. ?|страница )?(\\d{1,4}|[ivx]{1,6})( ?(of|из|/) ?\\d{1,4})?[-– ]{0,3}");

    /** What a browser prints around a page: the date and time, or the address and "1/3". */
    private static final Pattern PRINT_STAMP =
            Pattern.compile("\\d{1,4}[./-]\\d\\d?[./-]\\d{1,4},? \\d\\d?:\\d\\d.*|\\w+:\\S+\\s+\\d+/\\d+");

    private PdfLayout() {}

    /** Drops page numbers, and lines at the top or bottom that recur in the same place, numbers aside. */
    static List<PdfLine> withoutRunningHeads(List<PdfLine> lines) {
        Map<Integer, List<PdfLine>> pages = lines.stream().collect(Collectors.groupingBy(PdfLine::page));
        List<PdfLine> edges =
                pages.values().stream().flatMap(page -> edgesOf(page).stream()).toList();
        Map<String, Set<Integer>> pagesWith = new HashMap<>();
        edges.forEach(line -> pagesWith
                .computeIfAbsent(signature(line), unused -> new HashSet<>())
                .add(line.page()));
        int needed = pages.size() <= 5 ? 2 : 3;
        float bodySize = bodySize(lines);
        Set<PdfLine> running = edges.stream()
                .filter(line -> PAGE_NUMBER.matcher(line.passage().plain()).matches()
                        || PRINT_STAMP.matcher(line.passage().plain()).matches()
                        || (pagesWith.getOrDefault(signature(line), Set.of()).size() >= needed
                                && !isLarge(line, bodySize)))
                .collect(Collectors.toSet());
        return lines.stream().filter(line -> !running.contains(line)).toList();
    }

    private static List<PdfLine> edgesOf(List<PdfLine> page) {
        List<PdfLine> downwards = new ArrayList<>(page);
        downwards.sort(Comparator.comparingDouble(PdfLine::baseline));
        if (downwards.size() > 2 * EDGE_LINES) {
            downwards.subList(EDGE_LINES, downwards.size() - EDGE_LINES).clear();
        }
        return downwards;
    }

    private static String signature(PdfLine line) {
        return Math.round(line.baseline() / 4)
                + Word.lowerCase(line.passage().plain()).replaceAll("[\\d\\s]+", "");
    }

    static List<SetLine> set(List<PdfLine> lines) {
        float bodySize = bodySize(lines);
        float leading = leading(lines);
        List<SetLine> set = new ArrayList<>();
        for (int index = 0; index < lines.size(); index++) {
            PdfLine line = lines.get(index);
            if (isLarge(line, bodySize) && line.passage().length() < 120) {
                line.passage().markAsHeading();
            }
            set.add(new SetLine(
                    line.passage(), isFull(lines, index), index > 0 && isApart(lines.get(index - 1), line, leading)));
        }
        return set;
    }

    private static boolean isLarge(PdfLine line, float bodySize) {
        return line.size() > 1.15 * bodySize;
    }

    private static boolean isFull(List<PdfLine> lines, int index) {
        PdfLine line = lines.get(index);
        double margin =
                lines.subList(Math.max(0, index - NEIGHBOURS), Math.min(lines.size(), index + NEIGHBOURS)).stream()
                        .filter(near -> Math.abs(near.left() - line.left()) < 4 * line.size())
                        .mapToDouble(PdfLine::right)
                        .max()
                        .orElse(line.right());
        String next = index + 1 < lines.size() ? lines.get(index + 1).passage().plain() : "";
        int nextWord = next.split(" ", 2)[0].length();
        boolean column = margin - line.left() > 12 * line.size();
        return column && line.right() + (nextWord + 2) * 0.6 * line.size() > margin;
    }

    private static boolean isApart(PdfLine above, PdfLine line, float leading) {
        if (Math.abs(above.size() - line.size()) > 0.1 * line.size()) {
            return true;
        }
        if (above.page() != line.page() || line.baseline() < above.baseline()) {
            return line.passage().isHeading();
        }
        boolean indented = line.left() - above.left() > 0.8 * line.size()
                && above.passage().plain().endsWith(".");
        return indented || line.baseline() - above.baseline() > 1.25 * Math.max(leading, 1.2) * line.size();
    }

    /** The size of most of the text. */
    private static float bodySize(List<PdfLine> lines) {
        return lines.stream()
                .collect(Collectors.groupingBy(
                        PdfLine::size,
                        Collectors.summingInt(line -> line.passage().length())))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(0f);
    }

    /** The usual distance between the lines of a paragraph, in heights of their type. */
    private static float leading(List<PdfLine> lines) {
        List<Float> steps = new ArrayList<>();
        for (int index = 1; index < lines.size(); index++) {
            float step = (lines.get(index).baseline() - lines.get(index - 1).baseline())
                    / lines.get(index).size();
            if (step > 0.8) {
                steps.add(step);
            }
        }
        steps.sort(null);
        return steps.isEmpty() ? 0 : steps.get(steps.size() / 3);
    }
}
